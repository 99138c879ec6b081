// The moves of a VCT, a victory by continuous threats.
#pragma once

#include "lines/position.h"
#include "search/stop_rule.h"

namespace fivefold {

// Where the mover makes an open two or better, as every new threat of a quick win does.
CellSet find_threat_moves(const Position& position);

// Recognises the threats that find_replies() cannot vouch for.
class ThreatTest {
 public:
  // `root` is the situation that the positions to be tested were set up with.
  ThreatTest(const LineTable& table, const Situation& root) : root_(root), passed_(table, root) {}

  // A null move test: whether the side that has just moved seems to win if the mover passes.
  // Neither may have a four.
  bool is_threatened(const Position& position, NodeCounter& counter);

 private:
  Situation root_;
  Position passed_;
};

}  // namespace fivefold
