// Random openings in which neither side is clearly ahead.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "records/openings.h"
#include "search/searcher.h"
#include "support/random.h"

namespace fivefold {

struct OpeningRecipe {
  int fewest_stones = 3;
  int most_stones = 7;
  int spread = 7;                 // the side of the square, placed anywhere, that holds the stones
  std::uint64_t nodes = 500'000;  // for the search that judges a candidate
  double margin = 0.05;           // how far its win chance may be from one half
};

// The same seed gives the same openings for as long as the search and its evaluation are the same.
class OpeningGenerator {
 public:
  // The network judges the candidates.
  OpeningGenerator(const OpeningRecipe& recipe, SharedNnue nnue);

  // `start` is an empty game. Nothing if thousands of candidates in a row are unbalanced.
  std::optional<Opening> next(const Game& start, Random& random);

 private:
  std::optional<Game> scattered_stones(Game game, Random& random) const;
  bool is_balanced(const Game& game);

  OpeningRecipe recipe_;
  Searcher searcher_;
};

struct OpeningOrder {
  int count = 50;
  std::uint64_t seed = 1;
  int threads = 1;  // which change only the speed
};

// No two are alike under the board's symmetries. Fewer than were ordered if no more can be found.
// `on_found` hears of each in turn.
std::vector<Opening> distinct_openings(const Game& start, const OpeningRecipe& recipe,
                                       const SharedNnue& nnue, OpeningOrder order,
                                       const std::function<void(const Opening&)>& on_found = {});

}  // namespace fivefold
