#pragma once

#include <cstdint>

#include "lines/cell_set.h"

namespace fivefold {

// An evaluation of this many points makes a win e (2.7) times as likely as a loss.
constexpr int kPointsPerLogit = 200;
constexpr int kMaxEvaluation = 6000;

// A move rated this much higher than another is e times as likely to be the best.
constexpr int kRatingPerLogit = 64;
constexpr int kMaxRating = 1 << 19;

// A move and its rating in one number, so that moves have a total order that is quick to compare.
class RatedMove {
 public:
  RatedMove() = default;
  constexpr RatedMove(CellId cell, int rating) : bits_(rating * kMaxCells + cell) {}

  constexpr CellId cell() const { return bits_ & (kMaxCells - 1); }
  constexpr int rating() const { return bits_ >> 10; }

  friend constexpr auto operator<=>(RatedMove, RatedMove) = default;

 private:
  std::int32_t bits_;
};

}  // namespace fivefold
