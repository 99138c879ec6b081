// How promising each cell is before any search.
#pragma once

#include <vector>

#include "eval/rated_move.h"
#include "support/json.h"
#include "tools/fivefold/terminal/drawing.h"

namespace fivefold {

// The line score of every legal move, the best first.
std::vector<RatedMove> rate_cells(const Game& game);
CellLabels heat_labels(const std::vector<RatedMove>& cells);
Json heat_to_json(const std::vector<RatedMove>& cells);

}  // namespace fivefold
