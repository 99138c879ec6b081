#include "engine/memory_plan.h"

#include <algorithm>
#include <cstdint>

#include "book/book.h"

namespace fivefold {
namespace {

constexpr std::int64_t kKiB = 1024;
constexpr std::int64_t kMiB = 1024 * kKiB;

constexpr std::int64_t kProcessBytes = 20 * kMiB;  // most of it is needed only under Wine
constexpr std::int64_t kThreadBytes = 2 * kMiB;
constexpr std::int64_t kSmallestTable = 256 * kKiB;
constexpr std::int64_t kDefaultTable = 128 * kMiB;
// A larger table gains little, and handing it back would delay the exit after END.
constexpr std::int64_t kLargestUnaskedTable = 512 * kMiB;

// In whole MiB, so that a growing book seldom resizes the table.
std::int64_t book_bytes(const Options& options) {
  return options.book ? (static_cast<std::int64_t>(options.book->memory_bytes()) / kMiB + 1) * kMiB
                      : 0;
}

}  // namespace

bool book_fits(const Options& options) {
  return !options.book || options.max_memory == 0 ||
         kProcessBytes + kThreadBytes + book_bytes(options) + kSmallestTable <= options.max_memory;
}

MemoryPlan plan_memory(const Options& options) {
  const bool limited = options.max_memory > 0;
  std::int64_t table = limited ? kLargestUnaskedTable : kDefaultTable;
  if (options.hash_size > 0) table = options.hash_size * kKiB;

  std::int64_t threads = options.thread_num;
  if (limited) {
    const std::int64_t room = options.max_memory - kProcessBytes - book_bytes(options);
    threads = std::clamp<std::int64_t>(room / 2 / kThreadBytes, 1, threads);
    table = std::min(table, room - threads * kThreadBytes);
  }
  return {static_cast<std::size_t>(std::max(table, kSmallestTable)), static_cast<int>(threads)};
}

}  // namespace fivefold
