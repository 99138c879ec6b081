#pragma once

#include "cli/program.h"

namespace fivefold {

// fivefold openings
int run_openings(const Arguments& arguments, Console& console);

}  // namespace fivefold
