#pragma once

#include <vector>

namespace fivefold {

// All games between two players, who are numbered from 0.
struct Encounter {
  int first = 0;
  int second = 0;
  double first_points = 0;
  int games = 0;
};

// The Elo ratings, averaging 0, that make the results likeliest (the Bradley-Terry model). Each
// encounter gets one extra draw, which keeps the rating of an unbeaten player finite. A player
// without an encounter gets 0.
std::vector<double> fit_ratings(int player_count, const std::vector<Encounter>& encounters);

}  // namespace fivefold
