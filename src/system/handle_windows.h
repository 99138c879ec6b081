#pragma once

#include <windows.h>

#include <string>
#include <system_error>

namespace fivefold {

// Owns a handle.
class Handle {
 public:
  Handle() = default;
  ~Handle() { reset(); }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;

  HANDLE get() const { return handle_; }
  bool is_open() const { return handle_ != nullptr && handle_ != INVALID_HANDLE_VALUE; }
  void reset(HANDLE handle = nullptr) {
    if (is_open()) CloseHandle(handle_);
    handle_ = handle;
  }

 private:
  HANDLE handle_ = nullptr;
};

[[noreturn]] inline void throw_last_error(const std::string& action) {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), action);
}

}  // namespace fivefold
