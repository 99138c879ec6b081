#pragma once

#include <sys/types.h>

#include <cstdint>

namespace fivefold {

// The private resident memory of a process and its descendants, or 0 if it cannot be found out.
std::uint64_t family_memory_bytes(pid_t process);

}  // namespace fivefold
