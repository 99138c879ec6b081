// Moves as text, as in "h8i9j10": the column as a letter, then the row from 1 at the top.
// Columns after z are aa, ab and so on.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/cell.h"

namespace fivefold {

std::string_view colour_name(Colour colour);

std::string format_column(int x);
std::string format_cell(Cell cell);
std::string format_moves(std::span<const Cell> moves, std::string_view separator = "");

// As the protocol has it: "7,7", counted from 0. The cell may be off any board.
std::string format_point(Cell cell);

// Reads either case, with or without white space, commas or semicolons between moves. The cells
// need not fit any particular board. Throws InputError.
std::vector<Cell> parse_moves(std::string_view text);

}  // namespace fivefold
