// What the network should say of a position, and how far it is from that.
#pragma once

#include <span>

#include "tools/train/game_file.h"

namespace fivefold {

struct Target {
  float win_chance = 0;
  CellId best = kNoCell;
  std::span<const Candidate> candidates{};  // without any, the policy learns the best move alone
};

// Sums over positions. Both losses are cross-entropies in nats, counted above the least that their
// targets allow.
struct Losses {
  double positions = 0;
  double value = 0;
  double choices = 0;  // positions whose best move is one of several generated moves
  double policy = 0;
  double hits = 0;  // choices in which the best move is rated highest

  Losses& operator+=(const Losses& more) {
    positions += more.positions;
    value += more.value;
    choices += more.choices;
    policy += more.policy;
    hits += more.hits;
    return *this;
  }
};

}  // namespace fivefold
