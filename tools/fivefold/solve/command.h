#pragma once

#include "cli/program.h"

namespace fivefold {

// fivefold solve
int run_solve(const Arguments& arguments, Console& console);

}  // namespace fivefold
