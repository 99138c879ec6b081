#pragma once

#include "cli/program.h"

namespace fivefold {

// fivefold play
int run_play(const Arguments& arguments, Console& console);

}  // namespace fivefold
