// A game as it is counted.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "book/book_position.h"
#include "records/read_game.h"

namespace fivefold {

struct PlayedGame {
  // From the positions, the outcome and the players, so a copy has the same, even a mirrored one.
  // Books on disk depend on it.
  BookKey key = 0;
  Diagram start;
  std::vector<Cell> moves;
  Outcome outcome = Outcome::unknown;

  friend bool operator==(const PlayedGame&, const PlayedGame&) = default;
};

PlayedGame played_game(const Game& game, std::string_view black, std::string_view white);

bool has_variations(const GameTree& tree);

// The main line. Nothing for a study, which is a RenLib library, a tree without moves, or one with
// variations that names neither a result nor a player. Nothing, and a warning, if the line cannot
// be played under the rule.
std::optional<PlayedGame> played_game(const ReadGame& read, Rule rule, Warnings& warnings);

}  // namespace fivefold
