// Moves as people type and paste them.
#pragma once

#include <string_view>
#include <vector>

#include "game/cell.h"

namespace fivefold {

// Reads what parse_moves() does, and also move numbers, any usual separator, a server's swap
// remarks, a result at the end, and a link with the moves after '#'. The text may have 1 MB.
// Throws InputError with the part that it does not understand.
std::vector<Cell> parse_move_text(std::string_view text);

}  // namespace fivefold
