// How promising each cell is before any search.
#pragma once

#include <vector>

#include "eval/nnue.h"
#include "eval/rated_move.h"
#include "game/game.h"

namespace fivefold {

// The line score of every legal move, the best first.
std::vector<RatedMove> rate_cells(const Game& game, SharedNnue nnue);

}  // namespace fivefold
