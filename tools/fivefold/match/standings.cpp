#include "tools/fivefold/match/standings.h"

#include <algorithm>

#include "stats/ratings.h"
#include "support/input_error.h"
#include "support/random.h"

namespace fivefold {
namespace {

std::uint64_t fingerprint_of(const GameResult& result) {
  std::uint64_t bits = scramble(1 + result.black * kMaxEngines + result.white);
  for (const RecordedMove& move : result.moves) {
    bits = scramble(bits + static_cast<std::uint64_t>(move.cell.y * kMaxSide + move.cell.x));
  }
  return bits;
}

}  // namespace

void GameCounts::add(const GameCounts& more) {
  wins += more.wins;
  draws += more.draws;
  losses += more.losses;
}

Standings::Standings(const MatchSettings& settings)
    : schedule_(settings), engines_(settings.engines.size()) {
  for (const Pairing& pairing : schedule_.pairings()) pairings_.push_back({pairing, {}, {}});
  for (std::size_t i = 0; i < engines_.size(); ++i) engines_[i].engine = static_cast<int>(i);
}

bool Standings::has(int number) const {
  return number < static_cast<int>(entries_.size()) && entries_[number].half_points >= 0;
}

void Standings::add(const GameResult& result) {
  const Fixture fixture = schedule_.fixture(result.number);
  if (!schedule_.contains(result.number) ||
      std::minmax(result.black, result.white) != std::minmax(fixture.black, fixture.white)) {
    throw InputError("game " + std::to_string(result.number) + " is not part of this match");
  }
  PairingResult& pairing = pairings_[fixture.pairing];
  const bool first_lost = result.loser() == pairing.engines.first;
  const int half_points = result.outcome == Outcome::draw ? 1 : first_lost ? 0 : 2;
  const GameCounts game = {half_points / 2, half_points % 2, half_points == 0 ? 1 : 0};
  const bool forfeited = is_forfeit(result.reason);

  ++game_count_;
  pairing.all.games.add(game);
  if (forfeited) {
    ++forfeit_count_;
    ++engines_[result.loser()].forfeits[static_cast<int>(result.reason)];
  } else {
    pairing.played.games.add(game);
    fingerprints_.push_back(fingerprint_of(result));
  }

  entries_.resize(std::max<std::size_t>(entries_.size(), result.number + 2));
  entries_[result.number] = {static_cast<std::int8_t>(half_points), forfeited};
  const Entry twin = entries_[Schedule::twin_of(result.number)];
  if (twin.half_points < 0) return;
  ++pairing.all.pairs[half_points + twin.half_points];
  if (!forfeited && !twin.is_forfeit) ++pairing.played.pairs[half_points + twin.half_points];
}

std::vector<EngineResult> Standings::ranking() const {
  std::vector<EngineResult> rows = engines_;
  std::vector<Encounter> encounters;
  for (const auto& [engines, all, played] : pairings_) {
    rows[engines.first].all.add(all.games);
    rows[engines.second].all.add(all.games.reversed());
    rows[engines.first].played.add(played.games);
    rows[engines.second].played.add(played.games.reversed());
    if (played.games.total() == 0) continue;
    encounters.push_back(
        {engines.first, engines.second, played.games.points(), played.games.total()});
  }
  const std::vector<double> ratings = fit_ratings(static_cast<int>(rows.size()), encounters);
  for (EngineResult& row : rows) row.rating = ratings[row.engine];
  // An engine without a game played out has no rating to speak of.
  std::stable_sort(rows.begin(), rows.end(), [](const EngineResult& a, const EngineResult& b) {
    return std::pair(a.played.total() > 0, a.rating) > std::pair(b.played.total() > 0, b.rating);
  });
  return rows;
}

int Standings::repeat_count() const {
  std::vector<std::uint64_t> sorted = fingerprints_;
  std::sort(sorted.begin(), sorted.end());
  const auto end_of_distinct = std::unique(sorted.begin(), sorted.end());
  return static_cast<int>(sorted.end() - end_of_distinct);
}

}  // namespace fivefold
