#pragma once

#include <array>
#include <string>
#include <string_view>

#include "system/handle_windows.h"

namespace fivefold {

// Our end of a pipe to or from a child. It is a named pipe, since only those can be waited on with
// a time limit.
class ChildPipe {
 public:
  ChildPipe() = default;
  ~ChildPipe() { close(); }
  ChildPipe(const ChildPipe&) = delete;
  ChildPipe& operator=(const ChildPipe&) = delete;

  // `theirs` becomes the child's end, an ordinary inheritable handle.
  void open(bool we_write, Handle& theirs);
  void close();
  bool is_open() const { return pipe_.is_open(); }

  bool write(std::string_view text, DWORD wait_ms);

  // Starts a read unless one is under way, and returns the event that is set when it is done.
  HANDLE start_read();
  // Appends the bytes of a finished read, if there is one. Closes the pipe at its end.
  void finish_read(std::string& text);

 private:
  Handle pipe_;
  Handle event_;
  OVERLAPPED operation_{};
  bool is_pending_ = false;
  std::array<char, 1 << 14> block_{};
};

}  // namespace fivefold
