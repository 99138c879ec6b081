#include "system/memory_posix.h"

#ifdef __APPLE__

#include <libproc.h>
#include <sys/resource.h>

#include <array>

namespace fivefold {

std::uint64_t family_memory_bytes(pid_t process) {
  rusage_info_v2 usage{};
  if (proc_pid_rusage(process, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&usage)) != 0) {
    return 0;
  }
  std::uint64_t bytes = usage.ri_phys_footprint;
  std::array<pid_t, 256> children{};
  proc_listchildpids(process, children.data(), sizeof children);
  for (const pid_t child : children) {
    if (child > 0) bytes += family_memory_bytes(child);
  }
  return bytes;
}

}  // namespace fivefold

#else

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace fivefold {

std::uint64_t family_memory_bytes(pid_t process) {
  const std::filesystem::path folder = "/proc/" + std::to_string(process);
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  std::uint64_t shared = 0;
  if (!(std::ifstream(folder / "statm") >> mapped >> resident >> shared)) return 0;
  std::uint64_t bytes = (resident - shared) * sysconf(_SC_PAGESIZE);

  // Threads and children may end at any moment, so errors only end the walk.
  std::error_code error;
  for (std::filesystem::directory_iterator thread(folder / "task", error), end;
       !error && thread != end; thread.increment(error)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) bytes += family_memory_bytes(child);
  }
  return bytes;
}

}  // namespace fivefold

#endif
