#pragma once

#include "support/json.h"
#include "tools/fivefold/match/standings.h"

namespace fivefold {

// The figures of summary.json.
Json summary_to_json(const MatchSettings& settings, const Standings& standings);

}  // namespace fivefold
