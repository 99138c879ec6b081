#include "eval/line_score.h"

#include "game/rule.h"

namespace fivefold {
namespace {

int classic_window_score(const Board& board, Cell first, Cell step, Colour colour) {
  int score = 10;
  for (int i = 0; i < kFive; ++i) {
    const Cell cell = first + i * step;
    if (board.holds(cell, stone_of(colour))) {
      score *= 3;
    } else if (!board.is_empty(cell)) {
      return 0;
    }
  }
  return score;
}

}  // namespace

int line_score(const Board& board, Cell cell, Colour colour) {
  int sum = 0;
  for (const Cell step : kDirections) {
    for (int back = 0; back < kFive; ++back) {
      sum += classic_window_score(board, cell - back * step, step, colour);
    }
  }
  return sum;
}

}  // namespace fivefold
