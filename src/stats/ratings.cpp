#include "stats/ratings.h"

#include <algorithm>
#include <cmath>

namespace fivefold {
namespace {

// One step of Zermelo's iteration, for one player. It never lowers the likelihood.
double improved_strength(int player, const std::vector<double>& strengths,
                         const std::vector<Encounter>& own_encounters) {
  double points = 0;
  double weight = 0;
  for (const Encounter& met : own_encounters) {
    points += (met.first == player ? met.games : met.games.reversed()).points() + 0.5;
    weight += (met.games.total() + 1) / (strengths[met.first] + strengths[met.second]);
  }
  return points / weight;
}

}  // namespace

std::vector<double> fit_ratings(int player_count, const std::vector<Encounter>& encounters) {
  std::vector<std::vector<Encounter>> by_player(player_count);
  for (const Encounter& met : encounters) {
    if (met.games.total() == 0) continue;
    by_player[met.first].push_back(met);
    by_player[met.second].push_back(met);
  }

  constexpr int kMostRounds = 100'000;
  std::vector<double> strengths(player_count, 1);
  double change = 1;
  for (int round = 0; round < kMostRounds && change > 1e-8; ++round) {
    change = 0;
    for (int player = 0; player < player_count; ++player) {
      if (by_player[player].empty()) continue;
      const double strength = improved_strength(player, strengths, by_player[player]);
      change = std::max(change, std::abs(strength / strengths[player] - 1));
      strengths[player] = strength;
    }
  }

  std::vector<int> rated;
  double sum = 0;
  for (int player = 0; player < player_count; ++player) {
    if (!by_player[player].empty()) rated.push_back(player);
    sum += std::log10(strengths[player]);
  }
  std::vector<double> ratings(player_count);
  for (const int player : rated) {
    ratings[player] =
        400 * (std::log10(strengths[player]) - sum / static_cast<double>(rated.size()));
  }
  return ratings;
}

}  // namespace fivefold
