// Positions for tests.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "game/game_kind.h"
#include "support/random.h"

namespace fivefold {

std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, const Board& board);

// One cell in notation: "h8".
Cell cell_at(std::string_view name);

// Stones of alternating colours, Black first, with no regard to any rule.
Board board_after(std::string_view moves, int width = 15, int height = 15);

// Rows from the top left corner, white space ignored: X black, O white, # dead, all else empty.
Board drawn_board(const std::vector<std::string>& rows, int width = 15, int height = 15);

// An unfinished game of up to `stones` random moves, crowded into a small square placed anywhere.
Game crowded_game(Rule rule, int width, int height, int stones, Random& random);

// Up to `stones` random moves from the centre on, each close to an earlier one, and a random
// result.
Game wandering_game(const GameKind& kind, int stones, Random& random);

std::filesystem::path test_data(std::string_view name);

// The words of each line of a file in tests/data, blank lines left out.
std::vector<std::vector<std::string>> test_data_rows(std::string_view name);

}  // namespace fivefold
