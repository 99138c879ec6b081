#pragma once

#include "cli/program.h"

namespace fivefold {

// fivefold match
int run_match(const Arguments& arguments, Console& console);

}  // namespace fivefold
