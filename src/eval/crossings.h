// A crossing is the kinds of shape that one colour would make along a cell's four lines.
//
// The lines' own rows can only be added up. A row for their crossing says what they are worth
// together, and it knows the straight lines from the diagonals.
#pragma once

#include <array>
#include <cstdint>

#include "eval/network_shape.h"
#include "lines/shapes.h"

namespace fivefold {

// By Shape. Shapes that are much alike share a kind, since their windows' rows tell them apart.
constexpr std::array<std::uint8_t, 16> kKindOfShape = {0, 0, 0, 1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8};
constexpr int kShapeKinds = 9;
constexpr int kKindPairs = kShapeKinds * (kShapeKinds + 1) / 2;
constexpr int kCrossingCount = kKindPairs * kKindPairs;

// By the byte that holds two shapes.
inline constexpr auto kPairOfShapes = [] {
  std::array<std::uint8_t, 256> pairs{};
  for (int shapes = 0; shapes < 256; ++shapes) {
    pairs[shapes] = static_cast<std::uint8_t>(
        unordered_pair(kKindOfShape[shapes % 16], kKindOfShape[shapes / 16]));
  }
  return pairs;
}();

// Turning or mirroring the board only swaps the two straight lines, or the two diagonals.
constexpr int crossing_of(Shapes shapes) {
  return kPairOfShapes[shapes & 0xff] * kKindPairs + kPairOfShapes[shapes >> 8];
}

}  // namespace fivefold
