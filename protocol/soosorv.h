// The decisions of the Soosorv opening, each made by a few ordinary searches.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "engine/game_state.h"
#include "search/report.h"
#include "support/random.h"

namespace fivefold {

// The best of the cells for the side to move, found in one of `shares` equal parts of the time.
using BestAmong =
    std::function<Variation(const GameState& position, const std::vector<Cell>& cells, int shares)>;

class SoosorvChooser {
 public:
  static constexpr int kMostFifths = 8;

  explicit SoosorvChooser(BestAmong best_among) : best_among_(std::move(best_among)) {}

  // The centre, a cell beside it, and the most even cell of the central 5x5.
  std::vector<Cell> opening(GameState empty, Random& random) const;

  // After three stones, by whoever would be White.
  bool takes_black(const GameState& position) const;

  // The most even of the central 5x5, if Black may then offer a single fifth move.
  Cell fourth_move(const GameState& position) const { return most_even_move(position); }

  // Black's best, the best first, no two of them mirror images.
  std::vector<Variation> fifth_moves(const GameState& position, int count) const;

  // The offer that is worst for Black.
  Cell kept_offer(const GameState& position, const std::vector<Cell>& offers) const;

 private:
  Cell most_even_move(const GameState& position) const;
  std::vector<Variation> judge_each(const GameState& position,
                                    const std::vector<Cell>& cells) const;

  BestAmong best_among_;
};

}  // namespace fivefold
