#include "eval/ray_weight.h"

namespace fivefold {
namespace {

// Walks the rays backwards: the nth stone met from the cell sends a ray past n - 1 others.
int weight_from_side(const Board& board, Cell cell, Cell step, Colour colour) {
  constexpr int kRayLength = 3;
  int stones = 0;
  int weight = 0;
  for (int distance = 1; distance <= kRayLength; ++distance) {
    const Cell source = cell + distance * step;
    if (board.holds(source, stone_of(colour))) {
      weight += ++stones;
    } else if (!board.is_empty(source)) {
      break;
    }
  }
  return weight;
}

}  // namespace

int ray_weight(const Board& board, Cell cell, Colour colour) {
  int sum = 0;
  for (const Cell step : kDirections) {
    sum += weight_from_side(board, cell, step, colour);
    sum += weight_from_side(board, cell, -1 * step, colour);
  }
  return sum;
}

}  // namespace fivefold
