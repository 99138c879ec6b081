// Stones that might be added to a position, ordered by the network alone.
#pragma once

#include <optional>
#include <vector>

#include "eval/rated_position.h"
#include "search/score.h"
#include "support/random.h"

namespace fivefold {

using Stones = std::vector<Cell>;

struct PlacementRequest {
  int count = 1;         // 1 to 3, of alternating colours
  int zoned_stones = 0;  // as of an opening rule
  // The score that is wanted for whoever adds the first stone. Without one, the highest.
  std::optional<Score> target{};
  std::vector<Cell> barred{};  // as the first stone
};

// The most promising first, and no two that are mirror images. Every single stone is there; of
// pairs and triples, a sample near the other stones.
std::vector<Stones> likely_placements(RatedPosition& rated, const Situation& situation,
                                      const PlacementRequest& request, Random& random);

}  // namespace fivefold
