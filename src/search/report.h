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

// What a search has found so far.
struct Report {
  int depth = 0;        // 0 for a move given without searching
  int deepest_ply = 0;  // the longest line looked at
  std::uint64_t nodes = 0;
  Milliseconds elapsed{};
  std::vector<Variation> best;  // the best first; empty only if there is no legal move
};

using Reporter = std::function<void(const Report&)>;

}  // namespace fivefold
