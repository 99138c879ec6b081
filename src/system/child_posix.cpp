#include "system/child_posix.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

namespace fivefold {

void open_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  const int status = pipe(ends.data());  // there, POSIX_SPAWN_CLOEXEC_DEFAULT closes it
#else
  const int status = pipe2(ends.data(), O_CLOEXEC);
#endif
  if (status != 0) throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
  reader.reset(ends[0]);
  writer.reset(ends[1]);
}

void reap(pid_t process) {
  while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
}

#ifndef __linux__  // see child_linux.cpp

Child::Child(const Spawn& spawn) {
  if (const int error = spawn(id_)) throw std::system_error(error, std::generic_category());
}

Child::~Child() {
  if (status_) return;
  // It may have left its group for one of its own.
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);
  reap(id_);
}

std::optional<int> Child::status() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
  return status_;
}

#endif

}  // namespace fivefold
