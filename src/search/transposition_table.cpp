#include "search/transposition_table.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <new>
#include <utility>

namespace fivefold {
namespace {

struct Packed {
  std::int16_t score;
  std::int16_t evaluation;
  std::uint16_t move_and_bound;
  std::uint8_t depth;
  std::uint8_t age;
};

constexpr Depth kStoredDepthStep = kPly / 4;

Depth depth_of(Packed packed) {
  return packed.depth * kStoredDepthStep;
}
CellId move_of(Packed packed) {
  return (packed.move_and_bound >> 2) - 1;
}

Score moved_by(Score score, int plies) {
  return is_win(score) ? score + plies : is_loss(score) ? score - plies : score;
}

// Apple's and older LLVM libraries lack std::atomic_ref.
#ifdef __GNUC__
std::uint64_t load(std::uint64_t& word) {
  return __atomic_load_n(&word, __ATOMIC_RELAXED);
}
void save(std::uint64_t& word, std::uint64_t value) {
  __atomic_store_n(&word, value, __ATOMIC_RELAXED);
}
#else
std::uint64_t load(std::uint64_t& word) {
  return std::atomic_ref(word).load(std::memory_order_relaxed);
}
void save(std::uint64_t& word, std::uint64_t value) {
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
}
#endif

}  // namespace

void TranspositionTable::resize(std::size_t bytes) {
  constexpr std::size_t kFewestBuckets = 1024;
  constexpr std::size_t kMostBuckets = 0xffffffff;
  // The smallest table comes first, to free the old one's memory and still leave one to use.
  if (!allocate(kFewestBuckets)) throw std::bad_alloc();
  std::size_t count = std::min(bytes / sizeof(Bucket), kMostBuckets);
  while (count > kFewestBuckets && !allocate(count)) count /= 2;
}

bool TranspositionTable::allocate(std::size_t bucket_count) {
  VirtualMemory memory = allocate_virtual_memory(bucket_count * sizeof(Bucket));
  if (!memory) return false;
  memory_ = std::move(memory);
  buckets_ = static_cast<Bucket*>(memory_.get());
  bucket_count_ = bucket_count;
  age_ = 0;
  return true;
}

TableEntry TranspositionTable::probe(std::uint64_t key, int ply) const {
  assert(ply >= 0);
  for (TableSlot& slot : bucket_of(key)) {
    const std::uint64_t data = load(slot.data);
    if ((load(slot.check) ^ data) != key) continue;
    const auto packed = std::bit_cast<Packed>(data);
    return {static_cast<Bound>(packed.move_and_bound & 3), moved_by(packed.score, -ply),
            packed.evaluation, depth_of(packed), move_of(packed)};
  }
  return {};
}

void TranspositionTable::store(std::uint64_t key, int ply, TableEntry entry) {
  assert(entry.bound != Bound::none);
  assert(std::abs(moved_by(entry.score, ply)) <= kWin);
  assert(entry.move >= kNoCell && entry.move < kMaxCells);
  Bucket& bucket = bucket_of(key);
  TableSlot* victim = bucket.data();
  for (TableSlot& slot : bucket) {
    const std::uint64_t data = load(slot.data);
    if ((load(slot.check) ^ data) == key) {
      const auto old = std::bit_cast<Packed>(data);
      const bool tells_less = entry.bound != Bound::exact && !is_forced(entry.score) &&
                              entry.depth + 3 * kPly < depth_of(old);
      if (tells_less) return;
      if (entry.move == kNoCell) entry.move = move_of(old);
      victim = &slot;
      break;
    }
    if (worth_keeping(data) < worth_keeping(load(victim->data))) victim = &slot;
  }

  const auto data = std::bit_cast<std::uint64_t>(
      Packed{static_cast<std::int16_t>(moved_by(entry.score, ply)),
             static_cast<std::int16_t>(entry.evaluation),
             static_cast<std::uint16_t>((entry.move + 1) << 2 | static_cast<int>(entry.bound)),
             static_cast<std::uint8_t>(
                 std::clamp((entry.depth + kStoredDepthStep - 1) / kStoredDepthStep, 0, 255)),
             age_});
  save(victim->data, data);
  save(victim->check, key ^ data);
}

int TranspositionTable::worth_keeping(std::uint64_t data) const {
  if (data == 0) return -kInfinite;
  const auto packed = std::bit_cast<Packed>(data);
  return depth_of(packed) - 3 * kPly * static_cast<std::uint8_t>(age_ - packed.age);
}

}  // namespace fivefold
