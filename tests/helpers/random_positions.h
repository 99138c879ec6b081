#pragma once

#include "game/situation.h"
#include "helpers/boards.h"

namespace fivefold {

// A crowded position on a board of any size up to `max_side`, now and then with dead stones.
inline Situation random_situation(Rule rule, int max_side, Random& random) {
  const int width = random.between(kMinSide, max_side);
  const int height = random.between(kMinSide, max_side);
  Situation situation = situation_of(crowded_game(rule, width, height, random.below(50), random));
  for (int dead = random.between(-6, 3); dead > 0; --dead) {
    situation.board.set({random.below(width), random.below(height)}, Stone::dead);
  }
  return situation;
}

}  // namespace fivefold
