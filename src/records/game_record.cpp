#include "records/game_record.h"

#include "game/board.h"
#include "records/psq.h"
#include "records/sgf.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {

std::vector<Cell> GameRecord::cells() const {
  std::vector<Cell> result;
  result.reserve(moves.size());
  for (const RecordedMove& move : moves) result.push_back(move.cell);
  return result;
}

void check_cells(const GameRecord& record) {
  Board board(record.width, record.height);
  int number = 0;
  for (const RecordedMove& move : record.moves) {
    ++number;
    if (!board.is_empty(move.cell)) {
      throw InputError("move " + std::to_string(number) + " is " +
                       (board.contains(move.cell) ? "on an occupied cell" : "off the board"));
    }
    board.set(move.cell, Stone::dead);
  }
}

std::vector<GameRecord> read_game_file(const std::filesystem::path& path) {
  const std::string text = read_text_file(path, std::size_t{256} << 20);
  try {
    if (trim(text).starts_with('(')) return parse_sgf(text);
    return {parse_psq(text)};
  } catch (const InputError& error) {
    throw InputError(to_string(path) + ": " + error.what());
  }
}

}  // namespace fivefold
