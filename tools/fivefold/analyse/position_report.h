// The analysis of one position, as text and as JSON.
#pragma once

#include <string>

#include "game/game.h"
#include "search/report.h"
#include "support/json.h"

namespace fivefold {

// One line on the best move, and the table of all. Neither is wider than 79 columns if `clipped`.
std::string progress_line(const Report& report);
std::string lines_table(const Report& report, bool clipped);

Json analysis_to_json(const Game& game, const Report& report);

}  // namespace fivefold
