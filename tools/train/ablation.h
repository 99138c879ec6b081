// Ablation: what a technique of the search is worth shows when it is switched off.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/margins.h"

namespace fivefold {

std::vector<std::string> technique_names();

// With commas between several names. Throws InputError, with the names that there are.
Margins margins_without(std::string_view techniques);

}  // namespace fivefold
