// Random openings in which neither side is clearly ahead.
#pragma once

#include <cstdint>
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
  int spread = 7;                // the side of the square, placed anywhere, that holds the stones
  std::uint64_t nodes = 20'000;  // for the search that judges a candidate
  double margin = 0.05;          // how far its win chance may be from one half
};

// The same seed gives the same openings for as long as the search and its evaluation are the same.
class OpeningGenerator {
 public:
  // The network judges the candidates.
  OpeningGenerator(const OpeningRecipe& recipe, SharedNnue nnue);

  // `start` is an empty game. Nothing if thousands of candidates in a row are unbalanced.
  std::optional<Opening> next(const Game& start, Random& random);

  // No two are alike under the board's symmetries. Fewer than `count` if no more can be found.
  std::vector<Opening> distinct(const Game& start, int count, std::uint64_t seed);

 private:
  std::optional<Game> scattered_stones(Game game, Random& random) const;
  bool is_balanced(const Game& game, std::uint64_t nodes, double margin);

  OpeningRecipe recipe_;
  Searcher searcher_;
};

}  // namespace fivefold
