// A saved game, whatever the format of its file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/cell.h"
#include "game/rule.h"

namespace fivefold {

enum class Outcome : std::uint8_t { unknown, black_won, white_won, draw };

constexpr Outcome win_for(Colour colour) {
  return colour == Colour::black ? Outcome::black_won : Outcome::white_won;
}

struct RecordedMove {
  Cell cell;
  std::int64_t ms = 0;
  std::string comment;

  friend bool operator==(const RecordedMove&, const RecordedMove&) = default;
};

// Black starts and turns alternate. The readers promise that every move is on an empty cell of the
// board, but no more: a record may end with a forbidden move or go on after a five.
struct GameRecord {
  int width = 15;
  int height = 15;
  std::optional<Rule> rule;  // psq files do not tell
  std::string black;
  std::string white;
  std::vector<RecordedMove> moves;
  Outcome outcome = Outcome::unknown;
  std::string title;
  std::string ending;  // how the game ended, in words

  std::vector<Cell> cells() const;

  friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

// Throws InputError unless the size is allowed and every move is on an empty cell.
void check_cells(const GameRecord& record);

// The games of a psq or SGF file of up to 256 MB, told apart by content. Throws InputError.
std::vector<GameRecord> read_game_file(const std::filesystem::path& path);

}  // namespace fivefold
