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

// What a cell is worth to one colour, in sixteenths, when it is that colour's turn and when not.
struct Worth {
  std::int16_t moving;
  std::int16_t waiting;
};

// For every four shapes: the cell's share of the evaluation, and of a move's rating.
class LineScores {
 public:
  LineScores();
  Worth value(Shapes shapes) const { return values_[shapes]; }
  Worth rating(Shapes shapes) const { return ratings_[shapes]; }

 private:
  std::vector<Worth> values_;
  std::vector<Worth> ratings_;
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
    std::array<int, 2> balance{};  // by the colour to move
  };

  const Totals& totals_at(const Position& position, int ply);

  const LineScores* scores_;
  std::array<Totals, kMaxPlies + 1> totals_;
};

}  // namespace fivefold
