#include "system/virtual_memory.h"

#ifdef _WIN32

#include <windows.h>

namespace fivefold {

VirtualMemory allocate_virtual_memory(std::size_t bytes) {
  return {VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE), {bytes}};
}

// Windows grants them only to accounts with a special right.
void prefer_large_pages(const VirtualMemory&) {}

void ReleaseVirtualMemory::operator()(void* start) const {
  VirtualFree(start, 0, MEM_RELEASE);
}

}  // namespace fivefold

#else

#include <sys/mman.h>

namespace fivefold {

VirtualMemory allocate_virtual_memory(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  return {start == MAP_FAILED ? nullptr : start, {bytes}};
}

void prefer_large_pages([[maybe_unused]] const VirtualMemory& memory) {
#ifdef MADV_HUGEPAGE
  madvise(memory.get(), memory.get_deleter().bytes, MADV_HUGEPAGE);
#endif
}

void ReleaseVirtualMemory::operator()(void* start) const {
  munmap(start, bytes);
}

}  // namespace fivefold

#endif
