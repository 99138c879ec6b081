// What the threats on the board settle without any search: wins, and which replies are forced.
// The answers follow from the stones alone, not from the order in which they were played.
#pragma once

#include <cstdint>

#include "lines/position.h"

namespace fivefold {

// A move that wins against every defence.
struct StaticWin {
  CellId move = kNoCell;
  int plies = 0;  // the five comes no later than this, the move itself being 1; 0 for no win

  explicit operator bool() const { return plies != 0; }
};

StaticWin find_static_win(const Position& position);

// What the opponent has that must be answered. The value is the number of plies in which the
// mover loses by ignoring it.
enum class Pressure : std::uint8_t { none = 0, four = 2, open_three = 4, four_three = 6 };

struct Replies {
  Pressure pressure = Pressure::none;
  CellSet cells;  // some may be forbidden
};

// Move generation: the moves worth trying when the mover has no static win. Under pressure, every
// move left out loses. Without it, they are the cells near the stones, and a far cell may be the
// only defence.
Replies find_replies(const Position& position);

inline bool faces_four(const Position& position) {
  return !position.cells_making(Threat::five, other(position.mover())).empty();
}

// The cells that stop every five of the opponent, who must have one to make.
CellSet find_blocks(const Position& position);

// Where the mover makes a four, or a win if there is one. Some may be forbidden.
CellSet find_fours(const Position& position);

// The candidate moves: the empty cells within two steps of a stone, or within three along a line.
// If there are none, all empty cells.
CellSet cells_near_stones(const Position& position);

}  // namespace fivefold
