#pragma once

#include "cli/flags.h"
#include "eval/nnue.h"

namespace fivefold {

// --weights, alike in every command that searches.
void add_weights_flag(Flags& flags, SharedNnue& nnue);

}  // namespace fivefold
