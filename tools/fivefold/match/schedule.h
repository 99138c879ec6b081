// Which game has which number. Numbers depend on the engines only, so that a resumed
// match, a longer one and each shard agree on them.
#pragma once

#include <vector>

#include "tools/fivefold/match/settings.h"

namespace fivefold {

// Two engines, by their places in the settings.
struct Pairing {
  int first = 0;
  int second = 0;
};

struct Fixture {
  int pairing = 0;
  int black = 0;  // or in Swap2 the opener
  int white = 0;
};

// In each round every pairing plays one opening with both colours: games 1 and 2, 3 and 4 and so
// on. With an odd number of games the last round leaves out the even numbers.
class Schedule {
 public:
  // Throws InputError if there would be more than kMaxGames.
  explicit Schedule(const MatchSettings& settings);

  const std::vector<Pairing>& pairings() const { return pairings_; }
  int last_number() const { return last_number_; }

  // False for numbers that are left out or belong to another shard.
  bool contains(int number) const;
  int game_count() const { return game_count_; }

  Fixture fixture(int number) const;

  int round_of(int number) const { return (number - 1) / 2 / static_cast<int>(pairings_.size()); }

  // Among the games of its pairing, from 0.
  int index_in_pairing(int number) const { return 2 * round_of(number) + (number - 1) % 2; }

 private:
  std::vector<Pairing> pairings_;
  int games_each_;
  int shard_;
  int shard_count_;
  int last_number_ = 0;
  int game_count_ = 0;
};

}  // namespace fivefold
