// The numbers that steer the search, kept apart from its steps.
#pragma once

#include <algorithm>
#include <bit>

#include "eval/rated_move.h"
#include "search/score.h"

namespace fivefold {

// Depths are in fractions of a ply, so that small reductions add up.
using Depth = int;

constexpr Depth kPly = 16;
constexpr int kMaxDepthPlies = 99;

// log2(n) in sixteenths, by straight lines between the powers of two.
constexpr int log2_sixteenths(int n) {
  const auto whole = static_cast<int>(std::bit_width(static_cast<unsigned>(n) | 1U)) - 1;
  return std::max(0, 16 * whole + (16 * n >> whole) - 16);
}

// A node whose evaluation is this far above beta is not searched.
constexpr Score futility_margin(Depth depth, bool improving) {
  return (improving ? 36 : 48) * depth / kPly;
}

// A node whose evaluation is this far below alpha is searched for fours only.
constexpr Score razor_margin(Depth depth) {
  return 60 + 40 * depth * depth / (kPly * kPly);
}

// How many moves are tried before the rest are skipped.
constexpr int move_count_limit(Depth depth, bool improving) {
  return 3 + (improving ? 3 : 2) * depth / kPly;
}

constexpr Depth late_move_reduction(Depth depth, int moves_tried) {
  return log2_sixteenths(depth / kPly + 1) * log2_sixteenths(moves_tried + 1) / 56;
}

// `shortfall` is how far the move's rating lies below the best rating.
constexpr Depth rating_reduction(int shortfall) {
  return std::min(2 * kPly, shortfall * kPly / (3 * kRatingPerLogit));
}

constexpr Depth kCutNodeReduction = kPly;
constexpr Depth kUnknownNodeReduction = kPly / 2;

// The table's move is extended if every other move falls this far short of its score.
constexpr Depth kSingularDepth = 6 * kPly;
constexpr Score singular_margin(Depth depth) {
  return 4 * depth / kPly;
}

constexpr int history_bonus(Depth depth) {
  return std::min(1500, 10 * depth);
}

constexpr int kAspirationDepthPlies = 5;
constexpr Score kAspirationMargin = 40;

}  // namespace fivefold
