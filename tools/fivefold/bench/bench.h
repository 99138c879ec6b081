#pragma once

#include "cli/program.h"

namespace fivefold {

// Searches fixed positions to a fixed depth. The node count fingerprints the search.
int run_bench(const Arguments& arguments, Console& console);

}  // namespace fivefold
