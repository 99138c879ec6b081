#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/rule.h"
#include "lines/line_bits.h"

namespace fivefold {

// What an empty cell sees along one line, as a small number. Each of its two sides ends where the
// runs of both colours are blocked, since nothing further on can matter to the cell. Window 0 has
// walls on both sides, and a cell that is not empty has it in every direction.
using Window = std::uint16_t;

// Some of a window's cells: bit kReach + n stands for the cell n steps from the centre.
using WindowCells = std::uint32_t;

// Numbers the windows of a rule, and converts between those numbers and slots.
class Windows {
 public:
  explicit Windows(Rule rule);

  int count() const { return side_count_ * side_count_; }

  // From eleven slots, lowest bits first. The middle slot and any higher bits are ignored.
  Window from_bits(std::uint64_t bits) const {
    return sides_before_[bits & kSideMask].number + sides_after_[after_centre(bits)].number;
  }
  std::uint32_t to_bits(Window window) const {
    return bits_before_[window / side_count_] | bits_after_[window % side_count_] << kAfterShift;
  }

  // The empty cells that can see the centre, and so get a new window when a stone lands there.
  WindowCells watchers(std::uint64_t bits) const {
    return sides_before_[bits & kSideMask].empty | sides_after_[after_centre(bits)].empty;
  }

  // `offset` is from -kReach to kReach, and not 0.
  Slot slot(Window window, int offset) const;
  Window with_slot(Window window, int offset, Slot slot) const;

  // The sides' own numbers, which the trainer lets windows share.
  std::array<int, 2> sides(Window window) const {
    return {window / side_count_, window % side_count_};
  }

  // A number below folded_count() that a window shares only with its mirror image.
  int folded(Window window) const;
  int folded_count() const { return side_count_ * (side_count_ + 1) / 2; }

  Window mirrored(Window window) const;
  Window with_colours_swapped(Window window) const;
  bool has_stones(Window window) const;

 private:
  static constexpr int kSidePatterns = 1 << (2 * kReach);
  static constexpr std::uint32_t kSideMask = kSidePatterns - 1;
  static constexpr int kAfterShift = 2 * (kReach + 1);

  static constexpr std::uint32_t after_centre(std::uint64_t bits) {
    return bits >> kAfterShift & kSideMask;
  }

  struct Side {
    Window number = 0;        // this side's share of the window's number
    std::uint16_t empty = 0;  // its empty cells, as WindowCells
  };

  int side_count_ = 0;
  std::array<Side, kSidePatterns> sides_before_;
  std::array<Side, kSidePatterns> sides_after_;
  std::vector<std::uint32_t> bits_before_;
  std::vector<std::uint32_t> bits_after_;
};

// Calls `visit(offset)` for each of the cells.
template <class Visit>
void for_each_offset(WindowCells cells, const Visit& visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells) - kReach);
}

}  // namespace fivefold
