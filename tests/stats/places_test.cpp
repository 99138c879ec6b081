#include "stats/places.h"

#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("Places follow points, then the games between those level, then wins", "[stats]") {
  CHECK(round_robin_places(3, {{0, 1, {0, 0, 2}}, {0, 2, {0, 1, 1}}, {1, 2, {1, 1, 0}}}) ==
        std::vector{3, 1, 2});
  // Players 0 and 1 have 2.5 points. The first has more wins, but the second won their games.
  CHECK(round_robin_places(3, {{0, 1, {0, 1, 1}}, {0, 2, {2, 0, 0}}, {1, 2, {0, 2, 0}}}) ==
        std::vector{2, 1, 3});
  // Level between themselves too, but player 1 has a win.
  CHECK(round_robin_places(3, {{0, 1, {0, 2, 0}}, {0, 2, {0, 2, 0}}, {1, 2, {1, 0, 1}}}) ==
        std::vector{3, 1, 1});
}

TEST_CASE("A gauntlet's first player stands between those who beat it and the rest", "[stats]") {
  CHECK(gauntlet_places(
            5, {{0, 1, {10, 0, 0}}, {0, 2, {4, 0, 6}}, {0, 3, {9, 1, 0}}, {0, 4, {4, 2, 4}}}) ==
        std::vector{2, 5, 1, 4, 2});
}

}  // namespace fivefold
