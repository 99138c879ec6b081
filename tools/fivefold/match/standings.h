// The running totals of a match. They take a few bytes a game, and do not depend on the order.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "stats/elo.h"
#include "tools/fivefold/match/game_result.h"
#include "tools/fivefold/match/schedule.h"

namespace fivefold {

struct GameCounts {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int total() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  GameCounts reversed() const { return {losses, draws, wins}; }
  void add(const GameCounts& more);
};

// From the side of a pairing's first engine.
struct PairingTally {
  GameCounts games;
  PairCounts pairs{};
};

struct PairingResult {
  Pairing engines;
  PairingTally all;
  PairingTally played;  // without forfeits, and without the pairs that hold one
};

struct EngineResult {
  int engine = 0;
  GameCounts all;
  GameCounts played;
  std::array<int, kReasonNames.size()> forfeits{};  // that it lost, by reason
  double rating = 0;                                // fitted to the games played out

  int forfeit_count() const { return all.losses - played.losses; }
};

class Standings {
 public:
  explicit Standings(const MatchSettings& settings);

  const Schedule& schedule() const { return schedule_; }

  // Throws InputError if the game is not one of the schedule's. It must not be there yet.
  void add(const GameResult& result);

  bool has(int number) const;
  int game_count() const { return game_count_; }
  int forfeit_count() const { return forfeit_count_; }
  const std::vector<PairingResult>& pairings() const { return pairings_; }

  // The highest rating first.
  std::vector<EngineResult> ranking() const;

  // Games played out whose players and moves are those of another. They add no evidence.
  int repeat_count() const;

 private:
  struct Entry {
    std::int8_t half_points = -1;  // of the first engine; -1 for a game not played
    bool is_forfeit = false;
  };

  Schedule schedule_;
  std::vector<PairingResult> pairings_;
  std::vector<EngineResult> engines_;  // only the forfeits are kept up to date
  std::vector<Entry> entries_;         // by number
  std::vector<std::uint64_t> fingerprints_;
  int game_count_ = 0;
  int forfeit_count_ = 0;
};

}  // namespace fivefold
