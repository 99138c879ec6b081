#include "records/game_record.h"

#include "game/board.h"
#include "support/input_error.h"

namespace fivefold {

std::vector<Cell> GameRecord::cells() const {
  std::vector<Cell> result;
  result.reserve(moves.size());
  for (const RecordedMove& move : moves) result.push_back(move.cell);
  return result;
}

void check_cells(const GameRecord& record) {
  Board board(record.width, record.height);
  for (const Colour colour : kColours) {
    for (const Cell cell : record.start.stones(colour)) {
      if (!board.is_empty(cell)) throw InputError("a set-up stone is off the board");
      board.set(cell, Stone::dead);
    }
  }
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

std::optional<Colour> mover_by_count(const Diagram& diagram) {
  if (diagram.black.size() == diagram.white.size()) return Colour::black;
  if (diagram.black.size() == diagram.white.size() + 1) return Colour::white;
  return std::nullopt;
}

}  // namespace fivefold
