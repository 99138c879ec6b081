// What a stone on `cell` makes. Every function counts that cell as the given colour's, so it can
// be asked before the move or after it.
#pragma once

#include <vector>

#include "game/board.h"
#include "game/rule.h"

namespace fivefold {

// An unbroken stretch of one colour at its full length.
struct Run {
  Cell first;
  int length = 0;
  bool closed = false;  // opposing stones touch both ends; the edge and dead stones do not close
};

Run run_through(const Board& board, Cell cell, Colour colour, Cell step);

bool wins_along(const Board& board, Rule rule, Cell cell, Colour colour, Cell step);
bool wins(const Board& board, Rule rule, Cell cell, Colour colour);

// The cells of one winning run from end to end, or none.
std::vector<Cell> winning_run(const Board& board, Rule rule, Cell cell, Colour colour);

}  // namespace fivefold
