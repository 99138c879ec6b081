#pragma once

#include <stdexcept>

namespace fivefold {

// Wrong usage or unreadable input. The message names the cause and is meant for the user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace fivefold
