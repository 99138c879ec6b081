#pragma once

#include "cli/program.h"

namespace fivefold {

// `fivefold check`
int run_check(const Arguments& arguments, Console& console);

}  // namespace fivefold
