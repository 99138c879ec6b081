#include "tools/fivefold/match/schedule.h"

#include "support/input_error.h"

namespace fivefold {

Schedule::Schedule(const MatchSettings& settings)
    : games_each_(settings.games), shard_(settings.shard), shard_count_(settings.shard_count) {
  const auto engines = static_cast<int>(settings.engines.size());
  for (int first = 0; first < (settings.gauntlet ? 1 : engines); ++first) {
    for (int second = first + 1; second < engines; ++second) pairings_.push_back({first, second});
  }
  const std::size_t numbers = pairings_.size() * (games_each_ + games_each_ % 2);
  if (numbers > kMaxGames) {
    throw InputError("a match may have " + std::to_string(kMaxGames) + " games in all");
  }
  last_number_ = static_cast<int>(numbers);
  for (int number = 1; number <= last_number_; ++number) game_count_ += contains(number) ? 1 : 0;
}

bool Schedule::contains(int number) const {
  return number >= 1 && index_in_pairing(number) < games_each_ &&
         (number - 1) / 2 % shard_count_ == shard_ - 1;
}

Fixture Schedule::fixture(int number) const {
  const int pairing = (number - 1) / 2 % static_cast<int>(pairings_.size());
  const auto [first, second] = pairings_[pairing];
  const bool first_is_black = number % 2 == 1;
  return {pairing, first_is_black ? first : second, first_is_black ? second : first};
}

}  // namespace fivefold
