#pragma once

#include <memory>
#include <vector>

#include "eval/evaluator.h"

namespace fivefold {

// A Position with the built-in line scores of its cells, for all who need them outside the search.
class RatedPosition {
 public:
  // Must come before any other call. It is quick unless the rule differs from the last one, which
  // also ends all references to position().
  void set_up(const Situation& situation);

  Position& position() { return state_->position; }

  // From the mover's side.
  int evaluate() { return state_->evaluator.evaluate(position()); }

  // Those of the empty cells that the mover may play, the best first.
  std::vector<RatedMove> legal_moves(const CellSet& cells);

 private:
  struct State {
    explicit State(const Situation& situation);

    LineTable table;
    Network network;
    Position position;
    Evaluator evaluator;
  };

  std::unique_ptr<State> state_;
};

}  // namespace fivefold
