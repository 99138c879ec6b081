#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "lines/cell_set.h"

namespace fivefold {

// Which cells have lately been good moves for each colour, whatever the position.
class History {
 public:
  // To be added to a move's rating.
  int bonus(Colour colour, CellId cell) const { return scores_[index_of(colour)][cell] >> 7; }

  // The nearer a score is to its limit, the less it moves that way, so old news fades.
  void add(Colour colour, CellId cell, int change) {
    std::int16_t& score = scores_[index_of(colour)][cell];
    score = static_cast<std::int16_t>(score + change - score * std::abs(change) / kLimit);
  }

  // Between searches: the stones have changed, so what was learned counts for less.
  void fade() {
    for (auto& scores : scores_) {
      for (std::int16_t& score : scores) score /= 2;
    }
  }

 private:
  static constexpr int kLimit = 8192;

  std::array<std::array<std::int16_t, kMaxCells>, 2> scores_{};
};

}  // namespace fivefold
