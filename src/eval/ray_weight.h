// The second classic evaluator: stones shine on the cells near them.
#pragma once

#include "game/board.h"

namespace fivefold {

// From each of the colour's stones a ray goes up to three cells in each of the eight directions,
// stopping at an opposing or dead stone. An empty cell gains, from each ray that reaches it, 1 plus
// the number of the colour's stones that the ray has passed.
int ray_weight(const Board& board, Cell cell, Colour colour);

}  // namespace fivefold
