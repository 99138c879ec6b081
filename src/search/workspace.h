#pragma once

#include "eval/evaluator.h"
#include "lines/position.h"
#include "search/history.h"

namespace fivefold {

// What one thread searches with. It outlives the search, so that searching allocates nothing.
struct Workspace {
  Workspace(const Network& network, const Kernels& kernels, const Situation& situation)
      : position(network.lines(), situation), evaluator(network, kernels) {}

  Position position;
  Evaluator evaluator;
  History history;
  Margins margins;
  int contempt = 0;  // that of Limits
};

}  // namespace fivefold
