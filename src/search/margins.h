// The numbers that steer the search, kept apart from its steps. They were tuned together in
// self-play on the clock, so one that is changed alone needs a match.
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

// Having the move is worth a little more than the network says.
constexpr Score kTempo = 13;

// What makes an evaluation more or less likely to hold.
struct Prospects {
  bool improving = false;   // it is better than on the mover's turn before
  bool threatened = false;  // the opponent has an open four or a four-three to play
  int their_attacks = 0;    // cells where the opponent would make a lesser double threat
};

// Futility pruning: a node whose evaluation is this far above beta is not searched. Large scores
// are less exact.
constexpr Score futility_margin(Depth depth, Score beta, Prospects prospects) {
  const int percent = 100 + std::min(std::max(beta, -beta), 1200) * 3 / 40 +
                      (prospects.threatened ? 75 : 0) + 14 * std::min(prospects.their_attacks, 4);
  return (26 + (prospects.improving ? 48 : 60) * depth / kPly) * percent / 100;
}

// Razoring: a node whose evaluation is this far below alpha is searched for fours only.
constexpr Score razor_margin(Depth depth) {
  return 82 + 52 * depth * depth / (kPly * kPly);
}

// Late move pruning: how many moves are tried before the rest are skipped.
constexpr int move_count_limit(Depth depth, bool improving) {
  return 3 + (improving ? 11 : 8) * depth / (4 * kPly);
}

// A move whose rating lies further than this below the best rating is skipped.
constexpr int shortfall_limit(Depth depth) {
  return 163 + 53 * depth / kPly;
}

// Late move reduction grows with the logarithms of the depth and of the move's place.
constexpr Depth late_move_reduction(Depth depth, int moves_tried) {
  return log2_sixteenths(depth / kPly + 1) * log2_sixteenths(moves_tried + 1) / 61;
}

// Half a ply for each logit that the move's rating lies below the best rating.
constexpr Depth rating_reduction(int shortfall) {
  return std::min(51, shortfall * kPly / (2 * kRatingPerLogit));
}

constexpr Depth root_rating_reduction(int shortfall) {
  return std::min(44, shortfall * kPly / (3 * kRatingPerLogit));
}

// With so few empty cells, nothing is pruned or reduced. That costs little, and the evaluation does
// not foresee that Black will run out of legal moves.
constexpr int kEndgameCells = 8;

constexpr Depth kCutNodeReduction = 12;
constexpr Depth kUnknownNodeReduction = 12;
constexpr Depth kRaisedAlphaReduction = 7;
constexpr Depth kDefenceExtension = 5;

// Singular extension: the table's move is singular if every other move falls this far short of its
// score.
constexpr Depth kSingularDepth = 13 * kPly / 2;
constexpr Score singular_margin(Depth depth) {
  return 7 * depth / kPly;
}
constexpr Depth kSingularExtension = 12;
constexpr Depth kRivalledReduction = 11;

constexpr int history_bonus(Depth depth) {
  return std::min(1500, 10 * depth);
}

// The aspiration window is used from this depth on, and starts this wide on each side.
constexpr int kAspirationDepthPlies = 5;
constexpr Score kAspirationMargin = 35;

}  // namespace fivefold
