// Which neighbours a cell takes in through the filter, and with which taps.
//
// What a move does to a neighbour on its line depends on what it makes of that line: a three hands
// it a four, a dead line nothing. So there is a tap for each distance and each pair of shapes.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "eval/network_shape.h"
#include "lines/position.h"

namespace fivefold {

constexpr int kTapCount = kShapeCount * kShapeCount * kFilterReach;
constexpr int kMostNeighbours = 2 * kFilterReach * kDirectionCount;

// A tap's number, taken apart. A colour whose run cannot reach the neighbour has the shape `dead`.
struct TapKind {
  std::array<int, 2> shapes;  // by colour in a Filter, and the mover's first in a Family
  int gap;                    // the cells between the two

  static constexpr TapKind of(int tap) {
    const int pair = tap / kFilterReach;
    return {{pair / kShapeCount, pair % kShapeCount}, tap % kFilterReach};
  }
};

// The number in the mover's Family of a tap that a Filter names.
constexpr int tap_of_mover(int tap, Colour mover) {
  const auto [shapes, gap] = TapKind::of(tap);
  return (shapes[index_of(mover)] * kShapeCount + shapes[index_of(other(mover))]) * kFilterReach +
         gap;
}

struct Neighbour {
  std::uint16_t cell;
  std::uint16_t tap;
};

using Neighbours = std::array<Neighbour, kMostNeighbours>;

class Filter {
 public:
  explicit Filter(const LineTable& table);

  // Writes the empty cells that could share a five with this one, and returns their number.
  int find_neighbours(const CellLines& lines, Neighbours& neighbours) const {
    int count = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const ShapePairs& pairs = pairs_[lines.window(direction)];
      for (int i = 0; i < 2 * kFilterReach; ++i) {
        // Written first and kept afterwards, because a branch here could not be predicted.
        neighbours[count] = {
            static_cast<std::uint16_t>(step_from(lines.cell(), direction, offset_at(i))),
            static_cast<std::uint16_t>(pairs[i] * kFilterReach + i / 2)};
        count += pairs[i] != 0 ? 1 : 0;
      }
    }
    return count;
  }

 private:
  // For the offsets 1, -1, 2, -2 and so on.
  using ShapePairs = std::array<std::uint8_t, std::size_t{2} * kFilterReach>;
  static constexpr int offset_at(int index) { return (index / 2 + 1) * (index % 2 == 0 ? 1 : -1); }

  std::vector<ShapePairs> pairs_;  // by Window
};

}  // namespace fivefold
