#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "lines/cell_set.h"
#include "search/hash_slots.h"
#include "search/margins.h"
#include "search/score.h"

namespace fivefold {

// How a stored score relates to the true one.
enum class Bound : std::uint8_t { none = 0, at_most = 1, at_least = 2, exact = 3 };

struct TableEntry {
  Bound bound = Bound::none;  // none if the position is unknown
  Score score = kDraw;
  Depth depth = 0;
  CellId move = kNoCell;

  bool proves_at_least(Score floor) const { return has(Bound::at_least) && score >= floor; }
  bool proves_at_most(Score ceiling) const { return has(Bound::at_most) && score <= ceiling; }
  bool has(Bound side) const { return (static_cast<int>(bound) & static_cast<int>(side)) != 0; }
};

// The transposition table, shared by all threads without locks (lockless hashing). A slot holds its
// data and the key xor that data, so a slot torn by two writers matches no position. Lost writes
// are accepted.
class TranspositionTable {
 public:
  // Both empty the table.
  void resize(std::size_t bytes) { buckets_.resize(bytes); }
  void clear() { buckets_.clear(); }

  void use_large_pages() { buckets_.use_large_pages(); }

  // Entries of earlier searches stay usable but are replaced sooner.
  void start_search() { ++age_; }

  void prefetch(std::uint64_t key) const { buckets_.prefetch(key); }

  // Forced results are stored as distances from their own position, which is at `ply`.
  TableEntry probe(std::uint64_t key, int ply) const;
  void store(std::uint64_t key, int ply, TableEntry entry);

 private:
  struct TableSlot {
    std::uint64_t check;
    std::uint64_t data;
  };
  using Bucket = std::array<TableSlot, 4>;  // one cache line

  int worth_keeping(std::uint64_t data) const;

  HashSlots<Bucket> buckets_;
  std::uint8_t age_ = 0;
};

}  // namespace fivefold
