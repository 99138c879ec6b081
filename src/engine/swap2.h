// The three decisions of the Swap2 opening.
#pragma once

#include <atomic>
#include <vector>

#include "engine/game_state.h"
#include "engine/player.h"
#include "support/random.h"

namespace fivefold {

class Swap2Chooser {
 public:
  // The limits are for the whole decision. All arguments must outlive the chooser.
  Swap2Chooser(Player& player, Rule rule, const Limits& limits, const std::atomic<bool>& stop,
               Random& random)
      : player_(player), rule_(rule), limits_(limits), stop_(stop), random_(random) {}

  // The stones to add to a position of 0, 3 or 5: three to open, none to take Black, one to take
  // White, or two to leave the choice to the opponent. Throws InputError for any other position.
  std::vector<Cell> choose(const GameState& position);

 private:
  // Stones that might be added, and how far from even they leave the game.
  struct Offer {
    std::vector<Cell> stones;
    Score lead = kInfinite;
  };

  std::vector<Cell> choose_colour(const GameState& position, bool may_add_two);
  Offer most_even_offer(const GameState& position, int stone_count, int budget_divisor);
  Offer random_offer(GameState position, int stone_count);
  Score lead_after(GameState position, const Offer& offer, int budget_divisor);
  Variation judge(const GameState& position, int budget_divisor);

  Player& player_;
  Rule rule_;
  const Limits& limits_;
  const std::atomic<bool>& stop_;
  Random& random_;
};

}  // namespace fivefold
