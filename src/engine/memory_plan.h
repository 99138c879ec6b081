// How the memory limit is shared out.
#pragma once

#include <cstddef>

#include "engine/options.h"

namespace fivefold {

struct MemoryPlan {
  std::size_t table_bytes = 0;
  int threads = 1;
};

// max_memory overrides both hash_size and thread_num.
MemoryPlan plan_memory(const Options& options);

// Whether max_memory leaves room for the book's index, if there is a book.
bool book_fits(const Options& options);

}  // namespace fivefold
