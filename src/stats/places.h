// The order of a tournament's table.
#pragma once

#include <vector>

#include "stats/game_counts.h"

namespace fivefold {

// Each player's place, from 1. Places follow points, then the points from the games between those
// who are level, then the number of wins. Players who are still level share a place.
std::vector<int> round_robin_places(int player_count, const std::vector<Encounter>& encounters);

// Player 0 is the first of every encounter. Its points come from more games than anyone's, so it
// is the yardstick instead: the others are placed by their wins minus losses against it, and it
// stands at 0, below those who beat it and above those whom it beat.
std::vector<int> gauntlet_places(int player_count, const std::vector<Encounter>& encounters);

}  // namespace fivefold
