// What a search has found, as protocol lines.
#pragma once

#include <string>
#include <vector>

#include "game/board.h"
#include "search/report.h"

namespace fivefold {

// Yixin-Board takes a point as row and column, and numbers the rows from the bottom.
enum class CellNames : std::uint8_t { usual, yixin_board };

// For people: "MESSAGE depth 14-23 eval +35 ... pv h8 i9", a line for each of the best moves.
std::vector<std::string> message_lines(const Report& report, const Board& board, CellNames names);

// For Yixin-Board: the REALTIME and INFO lines that the option show_detail asks for.
std::vector<std::string> detail_lines(const Report& report, int show_detail);

}  // namespace fivefold
