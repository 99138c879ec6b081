#pragma once

#include <stdexcept>
#include <string>

namespace fivefold {

// Wrong usage or unreadable input. The message names the cause and is meant for the user.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(without_nul(message)) {}

 private:
  // what() ends at the first NUL, so one in the user's text would cut off the cause.
  static std::string without_nul(std::string text) {
    for (char& c : text) {
      if (c == '\0') c = '?';
    }
    return text;
  }
};

}  // namespace fivefold
