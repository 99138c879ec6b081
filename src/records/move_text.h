// Moves as people type and paste them.
#pragma once

#include <string_view>
#include <vector>

#include "records/read_game.h"

namespace fivefold {

constexpr std::size_t kMaxMoveTextBytes = std::size_t{1} << 20;

// Reads what parse_moves() does, and also move numbers, any usual separator, passes, a server's
// swap remarks and offered fifth moves, a result at the end, and a link with the moves after '#'.
// Throws InputError with the part that it does not understand.
std::vector<Cell> parse_move_text(std::string_view text);

// The same on the board that the options give, with the offered fifth moves and what a server's tag
// lines say. Black's stones, a '/' and White's stones are a diagram.
ReadGame read_move_text(std::string_view text, const ReadOptions& options);

}  // namespace fivefold
