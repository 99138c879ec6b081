#pragma once

#include <cstdint>

#include "game/result.h"

namespace fivefold {

// Some games and their results. One without a result counts in `games` alone.
struct Tally {
  std::uint32_t games = 0;
  std::uint32_t black_wins = 0;
  std::uint32_t draws = 0;
  std::uint32_t white_wins = 0;

  void add(Outcome outcome) {
    ++games;
    black_wins += outcome == Outcome::black_won ? 1 : 0;
    draws += outcome == Outcome::draw ? 1 : 0;
    white_wins += outcome == Outcome::white_won ? 1 : 0;
  }

  Tally& operator+=(const Tally& other) {
    games += other.games;
    black_wins += other.black_wins;
    draws += other.draws;
    white_wins += other.white_wins;
    return *this;
  }

  friend bool operator==(const Tally&, const Tally&) = default;
};

}  // namespace fivefold
