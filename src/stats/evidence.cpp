#include "stats/evidence.h"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <limits>

namespace fivefold {
namespace {

constexpr int kNoPairYet = std::numeric_limits<int>::max();

}  // namespace

void Evidence::add(int index, const ScoredGame& game) {
  if (!game.is_forfeit && earliest_pair_.try_emplace(game.fingerprint, kNoPairYet).second) {
    distinct_games_.add(GameCounts::of_game(game.half_points));
  }
  history_.resize(std::max<std::size_t>(history_.size(), index / 2 + 1));
  Pair& pair = history_[index / 2];
  assert(pair.games < 2);
  pair.half_points += game.half_points;
  pair.has_forfeit = pair.has_forfeit || game.is_forfeit;
  if (++pair.games == 1) {
    pair.first_fingerprint = game.fingerprint;
  } else {
    complete(index / 2, {pair.first_fingerprint, game.fingerprint});
  }
}

void Evidence::complete(int pair, const std::array<std::uint64_t, 2>& fingerprints) {
  const bool has_forfeit = history_[pair].has_forfeit;
  if (!has_forfeit) ++pairs_[history_[pair].half_points];
  for (const std::uint64_t fingerprint : fingerprints) {
    // Pairs with a forfeit are compared only with each other. They are not counted, so their games
    // are still news when they come again in a pair that is.
    const std::uint64_t key = has_forfeit ? ~fingerprint : fingerprint;
    int& earliest = earliest_pair_.try_emplace(key, kNoPairYet).first->second;
    if (earliest != kNoPairYet && earliest != pair) mark_as_repeat(std::max(earliest, pair));
    earliest = std::min(earliest, pair);
  }
  while (complete_prefix_ < std::ssize(history_) && history_[complete_prefix_].games == 2) {
    ++complete_prefix_;
  }
}

void Evidence::mark_as_repeat(int pair) {
  Pair& copy = history_[pair];
  if (!copy.repeats && !copy.has_forfeit) {
    --pairs_[copy.half_points];
    ++repeated_pairs_;
  }
  copy.repeats = true;
}

bool Evidence::has_run_dry(int opening_count) const {
  if (complete_prefix_ < std::max(opening_count, kRepeatsToGiveUp)) return false;
  const auto end = history_.begin() + complete_prefix_;
  return std::all_of(end - kRepeatsToGiveUp, end, [](const Pair& pair) { return pair.repeats; });
}

}  // namespace fivefold
