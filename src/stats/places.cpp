#include "stats/places.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace fivefold {
namespace {

template <class Merit>
std::vector<int> places_by(const std::vector<Merit>& merits) {
  std::vector<int> places;
  for (const Merit& own : merits) {
    const auto is_ahead = [&](const Merit& other) { return other > own; };
    places.push_back(1 + static_cast<int>(std::count_if(merits.begin(), merits.end(), is_ahead)));
  }
  return places;
}

}  // namespace

std::vector<int> round_robin_places(int player_count, const std::vector<Encounter>& encounters) {
  const std::vector<GameCounts> totals = totals_by_player(player_count, encounters);
  std::vector<Encounter> ties = encounters;
  std::erase_if(ties, [&](const Encounter& met) {
    return totals[met.first].points() != totals[met.second].points();
  });
  const std::vector<GameCounts> among_level = totals_by_player(player_count, ties);

  std::vector<std::tuple<double, double, int>> merits;
  for (int player = 0; player < player_count; ++player) {
    merits.emplace_back(totals[player].points(), among_level[player].points(), totals[player].wins);
  }
  return places_by(merits);
}

std::vector<int> gauntlet_places(int player_count, const std::vector<Encounter>& encounters) {
  std::vector<int> margins(player_count);
  for (const Encounter& met : encounters) {
    assert(met.first == 0);
    margins[met.second] += met.games.losses - met.games.wins;
  }
  return places_by(margins);
}

}  // namespace fivefold
