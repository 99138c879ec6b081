#include "search/path.h"

#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/random_positions.h"

namespace fivefold {

TEST_CASE("A path says what a board that plays every move would", "[search]") {
  const Rule rule = GENERATE(from_range(kRules));
  const auto network = built_in_nnue()->network(rule);
  Random random(12);
  for (int round = 0; round < 10; ++round) {
    Situation situation = random_situation(rule, 9, random);
    Position eager(network->lines(), situation);
    Position lazy(network->lines(), situation);
    Path path(lazy);
    for (int step = 0; step < 60; ++step) {
      play_or_undo(eager, situation, random);
      if (eager.ply() > path.ply()) path.push(eager.recent_move(0));
      if (eager.ply() < path.ply()) path.pop();

      REQUIRE(std::tuple(path.key(), path.mover(), path.recent_move(0), path.recent_move(1)) ==
              std::tuple(eager.key(), eager.mover(), eager.recent_move(0), eager.recent_move(1)));
      REQUIRE(path.empty_count() == eager.empty_cells().size());
      const CellId cell = random.below(kMaxCells);
      REQUIRE(path.is_empty(cell) == eager.empty_cells().contains(cell));
      if (random.below(4) == 0) REQUIRE(path.position().key() == eager.key());
    }
  }
}

}  // namespace fivefold
