#include "search/rated_position.h"

#include <algorithm>

namespace fivefold {

RatedPosition::RatedPosition(const Situation& situation)
    : lines_(situation.rule),
      network_(built_in_weights(), lines_),
      workspace_(lines_, network_, available_kernels().back(), situation) {}

std::vector<RatedMove> RatedPosition::legal_moves(const CellSet& cells) {
  std::vector<RatedMove> moves;
  for (const CellId cell : cells) moves.emplace_back(cell, 0);
  // A lone move needs no rating, and most of a solver's positions have one.
  if (moves.size() > 1) workspace_.evaluator.rate_moves(position(), cells, moves.data());
  std::erase_if(moves, [&](RatedMove move) { return position().is_forbidden(move.cell()); });
  std::sort(moves.rbegin(), moves.rend());
  return moves;
}

}  // namespace fivefold
