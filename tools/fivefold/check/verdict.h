// A checkup as text and as JSON.
#pragma once

#include <string>

#include "support/json.h"
#include "tools/fivefold/check/checkup.h"

namespace fivefold {

std::string checkup_text(const Checkup& checkup);
Json checkup_json(const Checkup& checkup);

}  // namespace fivefold
