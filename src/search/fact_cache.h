#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "search/facts.h"
#include "search/hash_slots.h"

namespace fivefold {

// The evaluation cache, which also holds threats and rated moves. Each depth of a search goes over
// most of the last one's nodes again, and with this those cost neither the network nor the board.
// It is shared by all threads without locks, like the transposition table. The latest write stays.
class FactCache {
 public:
  void resize(std::size_t bytes) { slots_.resize(bytes); }
  void clear() { slots_.clear(); }
  void use_large_pages() { slots_.use_large_pages(); }
  void prefetch(std::uint64_t key) const { slots_.prefetch(key); }

  std::optional<Facts> probe(std::uint64_t key) const {
    Slot& slot = slots_[key];
    const Words words = {load_shared(slot.words[0]), load_shared(slot.words[1]),
                         load_shared(slot.words[2])};
    if (load_shared(slot.check) != check_of(key, words)) return std::nullopt;
    return std::bit_cast<Facts>(words);
  }

  void store(std::uint64_t key, const Facts& facts) {
    Slot& slot = slots_[key];
    const auto words = std::bit_cast<Words>(facts);
    for (std::size_t i = 0; i < words.size(); ++i) save_shared(slot.words[i], words[i]);
    save_shared(slot.check, check_of(key, words));
  }

 private:
  using Words = std::array<std::uint64_t, 3>;
  struct Slot {
    std::uint64_t check;
    Words words;
  };

  static std::uint64_t check_of(std::uint64_t key, const Words& words) {
    return key ^ words[0] ^ words[1] ^ words[2];
  }

  HashSlots<Slot> slots_;
};

}  // namespace fivefold
