// What the search's hash tables have in common: their memory, and words that threads share.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <utility>

#include "system/virtual_memory.h"

namespace fivefold {

template <class Slot>
class HashSlots {
 public:
  HashSlots() { resize(0); }

  // Empties the slots. The memory comes zeroed from the system, a page at a time when first used,
  // so this takes no time. If so much cannot be had, there are fewer slots.
  void resize(std::size_t bytes) {
    constexpr std::size_t kFewest = (std::size_t{64} << 10) / sizeof(Slot);
    constexpr std::size_t kMost = 0xffffffff;
    // The fewest come first, to free the old memory and still leave some to use.
    if (!allocate(kFewest)) throw std::bad_alloc();
    std::size_t count = std::min(bytes / sizeof(Slot), kMost);
    while (count > kFewest && !allocate(count)) count /= 2;
  }
  // Giving memory back interrupts all threads, and each page must then be fetched again. That costs
  // more than zeroing a small table does.
  void clear() {
    constexpr std::size_t kMostZeroedBytes = std::size_t{4} << 20;
    const std::size_t bytes = count_ * sizeof(Slot);
    if (bytes > kMostZeroedBytes) return resize(bytes);
    std::memset(memory_.get(), 0, bytes);
  }

  // They miss the address cache less often, and each first write to a page interrupts all threads.
  void use_large_pages() { prefer_large_pages(memory_); }

  Slot& operator[](std::uint64_t key) const {
    return static_cast<Slot*>(memory_.get())[(key >> 32) * count_ >> 32];
  }

  void prefetch([[maybe_unused]] std::uint64_t key) const {
#ifdef __GNUC__
    __builtin_prefetch(&(*this)[key]);
#endif
  }

 private:
  bool allocate(std::size_t count) {
    VirtualMemory memory = allocate_virtual_memory(count * sizeof(Slot));
    if (!memory) return false;
    memory_ = std::move(memory);
    count_ = count;
    return true;
  }

  VirtualMemory memory_;
  std::size_t count_ = 0;
};

// Apple's and older LLVM libraries lack std::atomic_ref.
#ifdef __GNUC__
inline std::uint64_t load_shared(std::uint64_t& word) {
  return __atomic_load_n(&word, __ATOMIC_RELAXED);
}
inline void save_shared(std::uint64_t& word, std::uint64_t value) {
  __atomic_store_n(&word, value, __ATOMIC_RELAXED);
}
#else
inline std::uint64_t load_shared(std::uint64_t& word) {
  return std::atomic_ref(word).load(std::memory_order_relaxed);
}
inline void save_shared(std::uint64_t& word, std::uint64_t value) {
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
}
#endif

}  // namespace fivefold
