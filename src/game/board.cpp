#include "game/board.h"

#include <cassert>
#include <string>

#include "support/input_error.h"

namespace fivefold {
namespace {

int checked_side(std::int64_t side) {
  if (side < kMinSide || side > kMaxSide) {
    throw InputError("board sides must be from " + std::to_string(kMinSide) + " to " +
                     std::to_string(kMaxSide));
  }
  return static_cast<int>(side);
}

}  // namespace

Board::Board(std::int64_t width, std::int64_t height)
    : width_(checked_side(width)), height_(checked_side(height)) {
  counts_[static_cast<int>(Stone::none)] = width_ * height_;
}

void Board::set(Cell cell, Stone stone) {
  assert(contains(cell));
  --counts_[static_cast<int>(at(cell))];
  assert(count(at(cell)) >= 0);
  ++counts_[static_cast<int>(stone)];
  stones_[cell.y * kMaxSide + cell.x] = stone;
}

std::vector<Cell> Board::cells_with(Stone stone) const {
  std::vector<Cell> cells;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (at({x, y}) == stone) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace fivefold
