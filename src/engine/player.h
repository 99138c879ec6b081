// Whatever chooses moves.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "engine/options.h"
#include "game/situation.h"
#include "openings/judge.h"
#include "search/limits.h"
#include "search/report.h"

namespace fivefold {

class Player {
 public:
  virtual ~Player() = default;

  // Called after every change of options, so it must be cheap when nothing of
  // its own changed.
  virtual void configure(const Options& /*options*/) {}

  // Forgets what it learnt from earlier moves.
  virtual void forget() {}

  // The report has no line if there is no move to play. Another thread may set
  // `stop`.
  virtual Report choose(const Situation& situation, const Limits& limits,
                        const std::atomic<bool>& stop, const Reporter& reporter) = 0;
};

// One whose searches are the player's. The player and `stop` must outlive it.
inline Judge judge_by(Player& player, SharedNnue nnue, Limits limits, const std::atomic<bool>& stop,
                      std::uint64_t seed) {
  const Search search = [&](const Situation& situation, const Limits& within) {
    return player.choose(situation, within, stop, {});
  };
  return {search, std::move(nnue), std::move(limits), stop, seed};
}

std::unique_ptr<Player> make_line_score_player();
std::unique_ptr<Player> make_ray_weight_player();
std::unique_ptr<Player> make_search_player(SharedNnue nnue);

// The search player, held back to the option `strength` except in analysis.
std::unique_ptr<Player> make_strength_player(const SharedNnue& nnue, std::uint64_t seed);

}  // namespace fivefold
