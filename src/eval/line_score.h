// The classic form of the one idea: a cell is worth the sum of the lines through it.
#pragma once

#include "game/board.h"

namespace fivefold {

// The sum, over the five-cell windows on the board that hold the cell and no opposing or dead
// stone, of 10 x 3^k, k being the colour's stones in the window.
int line_score(const Board& board, Cell cell, Colour colour);

}  // namespace fivefold
