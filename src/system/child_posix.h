#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>

#include "system/descriptor_posix.h"

namespace fivefold {

// Closed in any program that is started, or the pipe would never be seen to close.
void open_pipe(Descriptor& reader, Descriptor& writer);

// Waits for a child of this process to end.
void reap(pid_t process);

// A started process, which is killed with this object. On Linux so are all its descendants, however
// they detach themselves, and also when this program is killed.
class Child {
 public:
  // Starts the process and returns 0, or returns an errno. It may be called in a forked copy of
  // this program, so it must not allocate or lock.
  using Spawn = std::function<int(pid_t& process)>;

  // Throws std::system_error with the errno.
  explicit Child(const Spawn& spawn);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  pid_t id() const { return id_; }

  // As from waitpid, or nothing while it runs. Does not wait.
  std::optional<int> status();

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
#ifdef __linux__
  pid_t keeper_ = 0;
  Descriptor lifeline_;
  Descriptor news_;
#endif
};

}  // namespace fivefold
