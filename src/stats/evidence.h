// Which games between two players say something about their strength. A forfeit says nothing, and
// nor does a game that was seen before: deterministic players repeat theirs whenever an opening
// returns, and counting the copies would turn the luck of a few openings into certainty.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "stats/elo.h"
#include "stats/game_counts.h"

namespace fivefold {

struct ScoredGame {
  int half_points = 0;  // of the first player
  bool is_forfeit = false;
  std::uint64_t fingerprint = 0;  // equal for games with the same colours, moves and result
};

// No figure depends on the order in which the games are added.
class Evidence {
 public:
  // So many pairs in a row must repeat before no more is expected of the players.
  static constexpr int kRepeatsToGiveUp = 30;

  // Games 0 and 1 are a pair, then 2 and 3. Each is added once.
  void add(int index, const ScoredGame& game);

  // The pairs that were played out and share neither game with an earlier such pair.
  const PairCounts& pairs() const { return pairs_; }
  // The other pairs that were played out.
  int repeated_pairs() const { return repeated_pairs_; }

  // The games that were played out, paired or not, with copies counted once.
  const GameCounts& distinct_games() const { return distinct_games_; }

  // Whether the latest pairs all repeat, although each opening has had its turn. Pairs count here
  // only once all before them are complete.
  bool has_run_dry(int opening_count) const;

 private:
  struct Pair {
    std::uint64_t first_fingerprint = 0;  // of the game that came first
    std::uint8_t games = 0;
    std::uint8_t half_points = 0;
    bool has_forfeit = false;
    bool repeats = false;
  };

  void complete(int pair, const std::array<std::uint64_t, 2>& fingerprints);
  void mark_as_repeat(int pair);

  std::vector<Pair> history_;
  std::unordered_map<std::uint64_t, int> earliest_pair_;  // that holds a game, by fingerprint
  int complete_prefix_ = 0;
  PairCounts pairs_{};
  int repeated_pairs_ = 0;
  GameCounts distinct_games_;
};

}  // namespace fivefold
