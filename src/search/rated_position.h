#pragma once

#include <vector>

#include "search/workspace.h"

namespace fivefold {

// A Position with the line scores of its cells, for all who need them outside the main search.
// Making one works out the rule's tables, so keep it for as long as the rule stays the same.
class RatedPosition {
 public:
  explicit RatedPosition(const Situation& situation);
  RatedPosition(const RatedPosition&) = delete;
  RatedPosition& operator=(const RatedPosition&) = delete;

  Rule rule() const { return lines_.rule(); }
  Position& position() { return workspace_.position; }

  // The rule must be the same as before.
  void set_up(const Situation& situation) { position().set_up(lines_, situation); }

  // From the mover's side.
  int evaluate() { return workspace_.evaluator.evaluate(position()); }

  // Those of the empty cells that the mover may play, the best first.
  std::vector<RatedMove> legal_moves(const CellSet& cells);

 private:
  LineTable lines_;
  Network network_;
  Workspace workspace_;
};

}  // namespace fivefold
