// Large blocks of memory straight from the system. The heap will not do for these: it may keep a
// freed block resident, and touches every page when it zeroes one for reuse.
#pragma once

#include <cstddef>
#include <memory>

namespace fivefold {

struct ReleaseVirtualMemory {
  std::size_t bytes = 0;
  void operator()(void* start) const;
};

using VirtualMemory = std::unique_ptr<void, ReleaseVirtualMemory>;

// Zeroed and page-aligned. A page becomes resident when first used. Null if the system refuses.
VirtualMemory allocate_virtual_memory(std::size_t bytes);

// Asks for large pages where the system has them.
void prefer_large_pages(const VirtualMemory& memory);

}  // namespace fivefold
