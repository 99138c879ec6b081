#include "game/wins.h"

#include <algorithm>

namespace fivefold {

Run run_through(const Board& board, Cell cell, Colour colour, Cell step) {
  Run run{cell, 1};
  for (; board.holds(run.first - step, stone_of(colour)); ++run.length) {
    run.first = run.first - step;
  }
  while (board.holds(run.first + run.length * step, stone_of(colour))) ++run.length;

  const Stone opposing = stone_of(other(colour));
  run.closed = board.holds(run.first - step, opposing) &&
               board.holds(run.first + run.length * step, opposing);
  return run;
}

bool wins_along(const Board& board, Rule rule, Cell cell, Colour colour, Cell step) {
  const Run run = run_through(board, cell, colour, step);
  return run_wins(rule, colour, run.length, run.closed);
}

bool wins(const Board& board, Rule rule, Cell cell, Colour colour) {
  return std::any_of(kDirections.begin(), kDirections.end(),
                     [&](Cell step) { return wins_along(board, rule, cell, colour, step); });
}

std::vector<Cell> winning_run(const Board& board, Rule rule, Cell cell, Colour colour) {
  for (const Cell step : kDirections) {
    if (!wins_along(board, rule, cell, colour, step)) continue;
    const Run run = run_through(board, cell, colour, step);
    std::vector<Cell> cells(run.length);
    for (int i = 0; i < run.length; ++i) cells[i] = run.first + i * step;
    return cells;
  }
  return {};
}

}  // namespace fivefold
