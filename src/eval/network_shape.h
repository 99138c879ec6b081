// The shape of the NNUE, the learned line scores, shared by the engine and the trainer.
//
//   line         each window has a row of numbers, seen once as Black and once as White
//   crossing     so has each colour's combination of shapes on a cell; see crossings.h
//   cell         the sum of its four lines and two crossings, clipped; with no stone in sight, zero
//   region       the sum of its cells, for each ninth of the board, then one small layer
//   track        the cells with threats exchange their numbers along whole lines; see tracks.h
//   value        the sums of all cells and regions, and the sum and the most of what cells received
//                from their tracks, mover first, through two layers
//   uncertainty  how far a short search strays from the value: a sum over the first of those layers
//   policy       a cell's numbers times weights that the same layer chooses, plus a term for its
//                distance from each of the last two moves
//   filter       the likeliest moves are rated again, after their cells have taken in those along
//                their lines, channel by channel (a depthwise convolution); filter.h has its taps
//
// Nothing depends on the board's size or on which way up it is.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "game/rule.h"

namespace fivefold {

constexpr int kViewChannels = 32;
constexpr int kCellChannels = 2 * kViewChannels;
constexpr int kRegionCount = 9;
constexpr int kRegionOutputs = 16;
constexpr int kTrackChannels = kViewChannels / 2;               // each takes in two of a cell's
constexpr int kFirstOfTracks = kViewChannels + kRegionOutputs;  // in a view's summary
constexpr int kViewSummary = kFirstOfTracks + 2 * kTrackChannels;
constexpr int kHiddenSize = 32;

constexpr int kRecentMoves = 2;
constexpr int kFarthest = 7;  // greater distances along an axis count as this one
constexpr int kDistanceClasses = (kFarthest + 1) * (kFarthest + 2) / 2;

// In points of evaluation.
constexpr int kLeastUncertainty = 16;
constexpr int kUsualUncertainty = 128;
constexpr int kMostUncertainty = 400;

constexpr int kFilterReach = 4;
constexpr int kFilteredLogits = 4;  // a move further than this below the best is not rated again

// The integers that stand for 1.0 in the engine, and the largest of each kind. The limits keep
// two rows within 8 bits, a region within 16 and a layer within 32.
constexpr int kCellOne = 32;
constexpr int kMaxRowEntry = 63;
constexpr int kMaxCellEntry = 127;
constexpr int kTapOne = 64;
constexpr int kMaxTap = 126;
constexpr int kTrackOne = kCellOne * kCellOne;
constexpr int kReceivedOne = 256;
constexpr int kMaxReceived = 4 * kCellOne;  // by one cell, once it is in kCellOne
constexpr int kSignalOne = 128;
constexpr int kMaxSignal = 2047;
constexpr int kWeightShift = 10;
constexpr int kWeightOne = 1 << kWeightShift;
constexpr int kMaxWeight = 4 * kWeightOne;
constexpr int kMaxBias = 1 << 24;
static_assert(2LL * kViewSummary * kMaxSignal * kMaxWeight + kMaxBias < 1LL << 31,
              "so wide a network needs a lower kMaxWeight");

// A region's sum is used as a signal unchanged, and the board's is shifted right by this much.
constexpr int kBoardSumShift = 2;

// Each rule has one set of weights, a family, for both colours. Renju has one for each.
constexpr int kFamilyCount = static_cast<int>(kRules.size()) + 1;

constexpr int family_of(Rule rule, Colour colour) {
  return has_fouls(rule, colour) ? kFamilyCount - 1 : index_of(rule);
}

constexpr Rule rule_of_family(int family) {
  return family == kFamilyCount - 1 ? Rule::renju : kRules[family];
}

constexpr int region_of(Cell cell, int width, int height) {
  const auto third = [](int position, int side) {
    const int outer = (side + 1) / 3;
    return (position >= outer ? 1 : 0) + (position >= side - outer ? 1 : 0);
  };
  return 3 * third(cell.y, height) + third(cell.x, width);
}

// Numbers the pairs of numbers from 0 on, whichever of the two comes first.
constexpr int unordered_pair(int a, int b) {
  return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
}

inline int distance_class(Cell step) {
  return unordered_pair(std::min(std::abs(step.x), kFarthest),
                        std::min(std::abs(step.y), kFarthest));
}

}  // namespace fivefold
