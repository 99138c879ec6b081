#pragma once

#include <string_view>

namespace fivefold {

// The release number, as in "1.2.3".
std::string_view version();

}  // namespace fivefold
