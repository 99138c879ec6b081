// Bitboards: the board as lines of two bits a cell.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "lines/cell_set.h"

namespace fivefold {

// A cell as a line sees it. Bit 0 says that a black run may pass, bit 1 that a white one may.
// The edge and dead stones are both walls, and so are the zeros that a shift brings in.
enum class Slot : std::uint8_t { wall = 0, black = 1, white = 2, empty = 3 };

constexpr Slot slot_of(Colour colour) {
  return colour == Colour::black ? Slot::black : Slot::white;
}

constexpr int kDirectionCount = 4;

// How far a window looks each way. A five through its centre spans four cells at most, and the
// next cell tells an overline or a closed run.
constexpr int kReach = 5;

// The cell `offset` steps along a direction. The result must be on the board.
constexpr CellId step_from(CellId cell, int direction, int offset) {
  return cell + offset * id_of(kDirections[direction]);
}

class LineBits {
 public:
  // The 21 slots from 2 * kReach before the cell to as far after it, lowest bits first.
  // Slots further on follow in the higher bits.
  std::uint64_t around(CellId cell, int direction) const {
    const Place place = place_of(cell, direction);
    const int shift = 2 * (place.index - 2 * kReach);
    return lines_[direction][place.line] >> std::max(shift, 0) << std::max(-shift, 0);
  }

  // Likewise, but from kReach before the cell.
  std::uint64_t window_bits(CellId cell, int direction) const {
    return around(cell, direction) >> (2 * kReach);
  }

  // Changes a cell from one slot to the other, whichever of the two it holds.
  void exchange(CellId cell, Slot a, Slot b) {
    const auto flipped = static_cast<std::uint64_t>(a) ^ static_cast<std::uint64_t>(b);
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const Place place = place_of(cell, direction);
      lines_[direction][place.line] ^= flipped << (2 * place.index);
    }
  }

 private:
  struct Place {
    int line;
    int index;
  };

  static constexpr Place place_of(CellId id, int direction) {
    const Cell cell = cell_of(id);
    switch (direction) {
      case 0: return {cell.y, cell.x};
      case 1: return {cell.x, cell.y};
      case 2: return {cell.x - cell.y + kMaxSide, cell.y};
      default: return {cell.x + cell.y, cell.y};
    }
  }

  std::array<std::array<std::uint64_t, std::size_t{2} * kMaxSide>, kDirectionCount> lines_{};
};

}  // namespace fivefold
