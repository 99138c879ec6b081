// Shows the ratings of rate_cells().
#pragma once

#include <vector>

#include "eval/rated_move.h"
#include "support/json.h"
#include "tools/fivefold/terminal/drawing.h"

namespace fivefold {

CellLabels heat_labels(const std::vector<RatedMove>& cells);
Json heat_to_json(const std::vector<RatedMove>& cells, Notation notation);

}  // namespace fivefold
