#pragma once

#include "search/fact_cache.h"
#include "search/transposition_table.h"

namespace fivefold {

// What the threads of a search share, and what it leaves to the next.
struct Tables {
  // Every node has facts, and only those with moves searched have a result.
  void resize(std::size_t bytes) {
    results.resize(bytes / 4);
    facts.resize(bytes - bytes / 4);
  }
  void clear() {
    results.clear();
    facts.clear();
  }
  void use_large_pages() {
    results.use_large_pages();
    facts.use_large_pages();
  }

  TranspositionTable results;
  FactCache facts;
};

}  // namespace fivefold
