// How far apart the levels of strength are. tools/levels.py measures it, into levels.json.
#pragma once

#include <string>

#include "service/job.h"

namespace fivefold {

// A table for a help text, which ends in a line break.
std::string describe_levels();

Json call_levels(const Job& job);

}  // namespace fivefold
