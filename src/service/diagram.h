// The call that draws a position for print.
#pragma once

#include "service/job.h"

namespace fivefold {

Json call_diagram(const Job& job);

}  // namespace fivefold
