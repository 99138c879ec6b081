#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "game/cell.h"

namespace fivefold {

constexpr int kMinSide = 5;
constexpr int kMaxSide = 32;
constexpr int kMaxCells = kMaxSide * kMaxSide;

// Stones on a grid, with no rule and no history.
class Board {
 public:
  // Throws InputError unless both sides are from kMinSide to kMaxSide.
  Board(std::int64_t width, std::int64_t height);

  int width() const { return width_; }
  int height() const { return height_; }
  Cell centre() const { return {width_ / 2, height_ / 2}; }

  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }
  // False off the board, which lets a walk along a line stop without a separate test.
  bool holds(Cell cell, Stone stone) const { return contains(cell) && at(cell) == stone; }
  bool is_empty(Cell cell) const { return holds(cell, Stone::none); }

  Stone at(Cell cell) const {
    assert(contains(cell));
    return stones_[cell.y * kMaxSide + cell.x];
  }
  void set(Cell cell, Stone stone);

  int count(Stone stone) const { return counts_[static_cast<int>(stone)]; }

  // In reading order.
  std::vector<Cell> cells_with(Stone stone) const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  int width_;
  int height_;
  std::array<int, 4> counts_{};
  std::array<Stone, kMaxCells> stones_{};
};

}  // namespace fivefold
