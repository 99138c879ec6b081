#include "protocol/system.h"

#include <iostream>
#include <string>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#else
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "protocol/session.h"

namespace fivefold {
namespace {

// Not above 0 at the end of the input, or if it cannot be read.
int read_standard_input(char* bytes, unsigned most) {
#ifdef _WIN32
  return _read(_fileno(stdin), bytes, most);
#else
  for (;;) {
    std::array<pollfd, 2> pipes = {{{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, 0, 0}}};
    poll(pipes.data(), pipes.size(), -1);
    const bool output_is_gone = (pipes[1].revents & (POLLERR | POLLHUP)) != 0;
    if (output_is_gone && pipes[0].revents == 0) throw ClosedOutput();
    const ssize_t count = read(STDIN_FILENO, bytes, most);
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return static_cast<int>(count);
  }
#endif
}

}  // namespace

std::filesystem::path executable_folder() {
  [[maybe_unused]] std::error_code ignored;
#if defined(_WIN32)
  std::wstring name(32768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return std::filesystem::path(name).parent_path();
#elif defined(__APPLE__)
  std::string name(4096, '\0');
  auto size = static_cast<std::uint32_t>(name.size());
  if (_NSGetExecutablePath(name.data(), &size) != 0) return {};
  return std::filesystem::canonical(name.c_str(), ignored).parent_path();
#else
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
#endif
}

void prepare_pipes() {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  std::ios::sync_with_stdio(false);
}

int ManagerInput::underflow() {
  const int count = read_standard_input(block_.data(), static_cast<unsigned>(block_.size()));
  if (count <= 0) return traits_type::eof();
  setg(block_.data(), block_.data(), block_.data() + count);
  return traits_type::to_int_type(block_.front());
}

}  // namespace fivefold
