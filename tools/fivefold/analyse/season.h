// `fivefold analyse` for many games at once.
#pragma once

#include "tools/fivefold/analyse/options.h"

namespace fivefold {

// Returns the exit status.
int review_season(const AnalyseOptions& options, Console& console);

}  // namespace fivefold
