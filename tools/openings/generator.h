// Random openings in which neither side is clearly ahead.
#pragma once

#include <cstdint>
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
  // `start` is an empty game.
  OpeningGenerator(Game start, const OpeningRecipe& recipe, std::uint64_t seed);

  // Nothing if thousands of candidates in a row are unbalanced. Openings may repeat.
  std::optional<Opening> next();

  // No two are alike under the board's symmetries. Fewer than `count` if no more can be found.
  std::vector<Opening> distinct(int count);

 private:
  std::optional<Game> scattered_stones();
  bool is_balanced(const Game& game, std::uint64_t nodes, double margin);

  Game start_;
  OpeningRecipe recipe_;
  Random random_;
  Searcher searcher_;
};

}  // namespace fivefold
