#include "lines/windows.h"

#include <cassert>

namespace fivefold {
namespace {

constexpr std::uint32_t kBlackBits = 0x555555;

// In these helpers a side is a row of slots with the one nearest to the centre first.
std::uint32_t side_slot(std::uint32_t side, int index) {
  return side >> (2 * index) & 3;
}

std::uint32_t visible_part(std::uint32_t side, int reach) {
  std::uint32_t visible = 0;
  std::uint32_t passing = 3;
  for (int i = 0; i < reach && passing != 0; ++i) {
    visible |= side_slot(side, i) << (2 * i);
    passing &= side_slot(side, i);
  }
  return visible;
}

std::uint32_t reversed(std::uint32_t side) {
  std::uint32_t result = 0;
  for (int i = 0; i < kReach; ++i) result = result << 2 | side_slot(side, i);
  return result;
}

std::uint16_t empty_cells(std::uint32_t side, int sign) {
  std::uint16_t cells = 0;
  for (int i = 0; i < kReach; ++i) {
    if (static_cast<Slot>(side_slot(side, i)) == Slot::empty)
      cells |= 1 << (kReach + sign * (i + 1));
  }
  return cells;
}

// Where five stones always win, whatever lies beyond them, the last cell tells nothing.
int reach_of(Rule rule) {
  for (const Colour colour : kColours) {
    if (!run_wins(rule, colour, kFive, true) || !run_wins(rule, colour, kFive + 1, true)) {
      return kReach;
    }
  }
  return kReach - 1;
}

}  // namespace

Windows::Windows(Rule rule) {
  const int reach = reach_of(rule);
  std::array<int, kSidePatterns> numbers{};
  for (std::uint32_t side = 0; side < kSidePatterns; ++side) {
    if (visible_part(side, reach) != side) continue;
    numbers[side] = side_count_++;
    bits_before_.push_back(reversed(side));
    bits_after_.push_back(side);
  }
  for (std::uint32_t side = 0; side < kSidePatterns; ++side) {
    const std::uint32_t visible = visible_part(side, reach);
    sides_after_[side] = {static_cast<Window>(numbers[visible]), empty_cells(visible, 1)};
    sides_before_[reversed(side)] = {static_cast<Window>(numbers[visible] * side_count_),
                                     empty_cells(visible, -1)};
  }
}

Slot Windows::slot(Window window, int offset) const {
  assert(window < count() && offset != 0 && offset >= -kReach && offset <= kReach);
  return static_cast<Slot>(side_slot(to_bits(window), kReach + offset));
}

Window Windows::with_slot(Window window, int offset, Slot slot) const {
  assert(window < count() && offset != 0 && offset >= -kReach && offset <= kReach);
  const int shift = 2 * (kReach + offset);
  return from_bits((to_bits(window) & ~(3U << shift)) | static_cast<std::uint32_t>(slot) << shift);
}

int Windows::folded(Window window) const {
  const auto [before, after] = sides(window);
  const int greater = std::max(before, after);
  return greater * (greater + 1) / 2 + std::min(before, after);
}

Window Windows::mirrored(Window window) const {
  const auto [before, after] = sides(window);
  return static_cast<Window>(after * side_count_ + before);
}

Window Windows::with_colours_swapped(Window window) const {
  const std::uint32_t bits = to_bits(window);
  return from_bits((bits & kBlackBits) << 1 | (bits >> 1 & kBlackBits));
}

bool Windows::has_stones(Window window) const {
  const std::uint32_t bits = to_bits(window);
  return ((bits ^ bits >> 1) & kBlackBits) != 0;
}

}  // namespace fivefold
