// The search's evaluator: a cell is worth the sum of the lines through it, and a position the sum
// of its cells.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/rated_move.h"
#include "lines/position.h"

namespace fivefold {

// What a cell is worth to one colour, for every four shapes.
class LineScores {
 public:
  LineScores();
  int worth(Shapes shapes) const { return worths_[shapes]; }

 private:
  std::vector<std::int16_t> worths_;
};

// Follows one Position, and catches up with its moves only when asked for a score.
class Evaluator {
 public:
  explicit Evaluator(const LineScores& scores) : scores_(&scores) {}

  // From the mover's side.
  int evaluate(const Position& position);

  // Writes one move for each of the cells, and returns their number.
  int rate_moves(const Position& position, const CellSet& cells, RatedMove* moves) const;

 private:
  struct Totals {
    std::uint64_t stamp = 0;
    std::array<int, 2> worth{};
  };

  const Totals& totals_at(const Position& position, int ply);

  const LineScores* scores_;
  std::array<Totals, kMaxPlies + 1> totals_;
};

}  // namespace fivefold
