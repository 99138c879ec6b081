#include "search/transposition_table.h"

#include <bit>
#include <cassert>
#include <cstdlib>

namespace fivefold {
namespace {

struct Packed {
  std::int16_t score;
  std::int16_t move;
  std::int16_t depth;
  Bound bound;
  std::uint8_t age;
};

Score moved_by(Score score, int plies) {
  return is_win(score) ? score + plies : is_loss(score) ? score - plies : score;
}

}  // namespace

TableEntry TranspositionTable::probe(std::uint64_t key, int ply) const {
  assert(ply >= 0);
  for (TableSlot& slot : buckets_[key]) {
    const std::uint64_t data = load_shared(slot.data);
    if ((load_shared(slot.check) ^ data) != key) continue;
    const auto packed = std::bit_cast<Packed>(data);
    return {packed.bound, moved_by(packed.score, -ply), packed.depth, packed.move};
  }
  return {};
}

void TranspositionTable::store(std::uint64_t key, int ply, TableEntry entry) {
  assert(entry.bound != Bound::none);
  assert(std::abs(moved_by(entry.score, ply)) <= kWin);
  assert(entry.move >= kNoCell && entry.move < kMaxCells);
  Bucket& bucket = buckets_[key];
  TableSlot* victim = bucket.data();
  for (TableSlot& slot : bucket) {
    const std::uint64_t data = load_shared(slot.data);
    if ((load_shared(slot.check) ^ data) == key) {
      const auto old = std::bit_cast<Packed>(data);
      const bool tells_less = entry.bound != Bound::exact && !is_forced(entry.score) &&
                              entry.depth + 3 * kPly < old.depth;
      if (tells_less) return;
      if (entry.move == kNoCell) entry.move = old.move;
      victim = &slot;
      break;
    }
    if (worth_keeping(data) < worth_keeping(load_shared(victim->data))) victim = &slot;
  }

  const auto data = std::bit_cast<std::uint64_t>(Packed{
      static_cast<std::int16_t>(moved_by(entry.score, ply)), static_cast<std::int16_t>(entry.move),
      static_cast<std::int16_t>(entry.depth), entry.bound, age_});
  save_shared(victim->data, data);
  save_shared(victim->check, key ^ data);
}

int TranspositionTable::worth_keeping(std::uint64_t data) const {
  if (data == 0) return -kInfinite;
  const auto packed = std::bit_cast<Packed>(data);
  return packed.depth - 3 * kPly * static_cast<std::uint8_t>(age_ - packed.age);
}

}  // namespace fivefold
