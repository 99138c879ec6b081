#pragma once

#include <vector>

namespace fivefold {

// From one player's side.
struct GameCounts {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  // One game that gave 0, 1 or 2 half points.
  static GameCounts of_game(int half_points) {
    return {half_points / 2, half_points % 2, half_points == 0 ? 1 : 0};
  }

  int total() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  GameCounts reversed() const { return {losses, draws, wins}; }

  void add(const GameCounts& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
  }
};

// All games between two players, who are numbered from 0, from the side of the first.
struct Encounter {
  int first = 0;
  int second = 0;
  GameCounts games;
};

inline std::vector<GameCounts> totals_by_player(int player_count,
                                                const std::vector<Encounter>& encounters) {
  std::vector<GameCounts> totals(player_count);
  for (const Encounter& met : encounters) {
    totals[met.first].add(met.games);
    totals[met.second].add(met.games.reversed());
  }
  return totals;
}

}  // namespace fivefold
