#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "engine/options.h"

namespace fivefold {

inline Options options_with(
    std::initializer_list<std::pair<std::string_view, std::string>> settings) {
  Options options;
  for (const auto& [key, value] : settings) find_option(key)->set(options, value);
  return options;
}

}  // namespace fivefold
