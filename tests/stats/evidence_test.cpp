#include "stats/evidence.h"

#include <numeric>
#include <set>

#include "helpers/catch.h"
#include "support/random.h"

namespace fivefold {
namespace {

// The plain twin: each pair is held against all before it.
PairCounts pairs_without_repeats(const std::vector<ScoredGame>& games) {
  PairCounts pairs{};
  std::set<std::uint64_t> seen;
  for (std::size_t i = 0; i + 1 < games.size(); i += 2) {
    const ScoredGame& one = games[i];
    const ScoredGame& twin = games[i + 1];
    if (one.is_forfeit || twin.is_forfeit) continue;
    if (!seen.contains(one.fingerprint) && !seen.contains(twin.fingerprint)) {
      ++pairs[one.half_points + twin.half_points];
    }
    seen.insert({one.fingerprint, twin.fingerprint});
  }
  return pairs;
}

}  // namespace

TEST_CASE("Repeats are left out alike in whatever order the games end", "[stats]") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<ScoredGame> games(random.between(1, 60));
    std::set<std::uint64_t> distinct;
    for (ScoredGame& game : games) {
      const int kind = random.below(40);
      game = {kind % 3, random.below(8) == 0, scramble(kind)};
      if (!game.is_forfeit) distinct.insert(game.fingerprint);
    }
    int played_out = 0;
    for (std::size_t i = 0; i + 1 < games.size(); i += 2) {
      played_out += games[i].is_forfeit || games[i + 1].is_forfeit ? 0 : 1;
    }
    std::vector<int> order(games.size());
    std::iota(order.begin(), order.end(), 0);
    for (int i = static_cast<int>(order.size()); i > 1; --i) {
      std::swap(order[i - 1], order[random.below(i)]);
    }

    Evidence evidence;
    for (const int index : order) evidence.add(index, games[index]);
    REQUIRE(evidence.pairs() == pairs_without_repeats(games));
    REQUIRE(evidence.repeated_pairs() == played_out - pair_total(evidence.pairs()));
    REQUIRE(evidence.distinct_games().total() == std::ssize(distinct));
  }
}

TEST_CASE("Evidence runs dry only when every opening was tried and no game is under way",
          "[stats]") {
  Evidence evidence;
  const auto add_pair = [&](int pair, std::uint64_t opening) {
    evidence.add(2 * pair, {2, false, 2 * opening});
    evidence.add(2 * pair + 1, {0, false, 2 * opening + 1});
  };
  for (int pair = 0; pair <= Evidence::kRepeatsToGiveUp; ++pair) {
    if (pair != 7) add_pair(pair, 1);
  }
  CHECK_FALSE(evidence.has_run_dry(1));
  add_pair(7, 1);
  CHECK(evidence.has_run_dry(1));
  CHECK_FALSE(evidence.has_run_dry(40));
  add_pair(Evidence::kRepeatsToGiveUp + 1, 2);
  CHECK_FALSE(evidence.has_run_dry(1));
}

}  // namespace fivefold
