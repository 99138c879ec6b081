#pragma once

#include "cli/program.h"

namespace fivefold {

// The commands of fivefold-train.
Program training_program();

}  // namespace fivefold
