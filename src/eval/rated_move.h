#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
#include <span>

#include "lines/cell_set.h"

namespace fivefold {

// An evaluation of this many points makes a win e (2.7) times as likely as a loss.
constexpr int kPointsPerLogit = 200;
constexpr int kMaxEvaluation = 6000;

// A move rated this much higher than another is e times as likely to be the best.
constexpr int kRatingPerLogit = 64;
constexpr int kMaxRating = 1 << 18;

// A move and its rating in one number, so that moves have a total order that is quick to compare.
class RatedMove {
 public:
  RatedMove() = default;
  constexpr RatedMove(CellId cell, int rating) : bits_(rating * kMaxCells + cell) {}

  constexpr CellId cell() const { return bits_ & (kMaxCells - 1); }
  constexpr int rating() const { return bits_ >> 10; }

  constexpr void add_to_rating(int points) { bits_ += points * kMaxCells; }

  friend constexpr auto operator<=>(RatedMove, RatedMove) = default;

  // The best of the moves that are worse than this one; there must be such a move. Written on plain
  // numbers, without a branch, so that compilers vectorise it.
  RatedMove next_among(std::span<const RatedMove> moves) const {
    std::int32_t best = std::numeric_limits<std::int32_t>::min();
    for (const RatedMove& move : moves) {
      const std::int32_t bits = move.bits_ - (move.bits_ < bits_ ? 0 : kMaxRating * kMaxCells * 2);
      best = bits > best ? bits : best;
    }
    assert(best > -kMaxRating * kMaxCells);
    return {best, 0};
  }

 private:
  std::int32_t bits_;
};

constexpr RatedMove kAboveAllMoves = {0, kMaxRating};

inline int best_rating(std::span<const RatedMove> moves) {
  int best = -kMaxRating;
  for (const RatedMove move : moves) best = std::max(best, move.rating());
  return best;
}

}  // namespace fivefold
