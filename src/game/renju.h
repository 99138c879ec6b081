// Forbidden moves, by trying stones on a plain board.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/board.h"
#include "game/rule.h"

namespace fivefold {

enum class Foul : std::uint8_t { none, overline, double_four, double_three };

// What forbids a black stone on this empty cell under renju, if anything does.
Foul renju_foul(const Board& board, Cell cell);

std::string_view foul_name(Foul foul);

inline bool is_forbidden(const Board& board, Rule rule, Cell cell, Colour colour) {
  return has_fouls(rule, colour) && renju_foul(board, cell) != Foul::none;
}

// The cell is on the board, empty and not forbidden.
inline bool is_playable(const Board& board, Rule rule, Cell cell, Colour colour) {
  return board.is_empty(cell) && !is_forbidden(board, rule, cell, colour);
}

}  // namespace fivefold
