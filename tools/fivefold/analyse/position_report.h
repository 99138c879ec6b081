// The analysis of one position, as text and as JSON.
#pragma once

#include <string>

#include "openings/adviser.h"
#include "records/position_reader.h"
#include "search/report.h"
#include "support/json.h"

namespace fivefold {

// One line on the best move, and the table of all. Neither is wider than 79 columns if `clipped`.
std::string progress_line(const Report& report, Notation notation);
std::string lines_table(const Report& report, Notation notation, bool clipped);

Json analysis_to_json(const LoadedGame& loaded, const Report& report);

// Adds the keys opening_rule and choices.
Json& add_advice(Json& json, OpeningRule rule, const std::vector<Advice>& advice,
                 Notation notation);

}  // namespace fivefold
