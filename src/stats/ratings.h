#pragma once

#include <vector>

#include "stats/game_counts.h"

namespace fivefold {

// The Elo ratings, averaging 0, that make the results likeliest (the Bradley-Terry model). Each
// encounter gets one extra draw, which keeps the rating of an unbeaten player finite. A player
// without a game gets 0.
std::vector<double> fit_ratings(int player_count, const std::vector<Encounter>& encounters);

}  // namespace fivefold
