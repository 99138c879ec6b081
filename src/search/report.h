#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "game/cell.h"
#include "search/limits.h"
#include "search/score.h"

namespace fivefold {

// A move, the play expected after it, and its score.
struct Variation {
  Score score = kDraw;
  std::vector<Cell> moves;
};

// What the search last learned of a move at the root. Outside the best lines its score is only an
// upper bound, often from a reduced depth.
struct RootScore {
  Cell move;
  Score score = kDraw;
  int shortfall = 0;  // how far its rating lies below the best one
};

// What a search has found so far.
struct Report {
  int depth = 0;        // 0 for a move given without searching
  int deepest_ply = 0;  // the longest line looked at
  std::uint64_t nodes = 0;
  Milliseconds elapsed{};
  std::vector<Variation> best;           // the best first; empty only if there is no legal move
  std::vector<RootScore> root_scores{};  // of every move tried, in the final report only
};

using Reporter = std::function<void(const Report&)>;

}  // namespace fivefold
