#pragma once

#include "cli/program.h"

namespace fivefold {

// fivefold analyse
int run_analyse(const Arguments& arguments, Console& console);

}  // namespace fivefold
