#include "engine/swap2.h"

#include <cstdlib>
#include <set>

#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

// Scores positions by a formula, so that the right decision is known.
class FormulaPlayer : public Player {
 public:
  explicit FormulaPlayer(std::function<Score(const Situation&)> formula)
      : formula_(std::move(formula)) {}

  Report choose(const Situation& situation, const Limits& limits, const std::atomic<bool>& /*stop*/,
                const Reporter& /*reporter*/) override {
    if (limits.time) granted += limits.time->maximum;
    Report report;
    report.best = {{formula_(situation), {situation.board.cells_with(Stone::none).front()}}};
    return report;
  }

  Milliseconds granted{};

 private:
  std::function<Score(const Situation&)> formula_;
};

std::vector<Cell> swap2_answer(Player& player, std::string_view opening, int seed = 1,
                               int side = 15) {
  GameState state(side, side);
  for (const Cell cell : parse_moves(opening)) state.play(cell);
  Limits limits;
  limits.time = TimeBudget{Milliseconds(600000), Milliseconds(900000)};
  const std::atomic<bool> stop = false;
  Random random(seed);
  return Swap2Chooser(player, Rule::standard, limits, stop, random).choose(state);
}

}  // namespace

TEST_CASE("Swap2 takes the colour that is ahead", "[engine]") {
  const std::string_view opening = GENERATE("h8h9i9", "h8h9i9j9j10");
  FormulaPlayer white_ahead([](const Situation&) { return 200; });
  FormulaPlayer black_ahead([](const Situation&) { return -200; });
  CHECK(format_moves(swap2_answer(white_ahead, opening)) == "a1");
  CHECK(swap2_answer(black_ahead, opening).empty());
}

TEST_CASE("Swap2 adds two stones to an even game if it stays even", "[engine]") {
  FormulaPlayer even([](const Situation&) { return 3; });
  CHECK(swap2_answer(even, "h8h9i9").size() == 2);
  CHECK(even.granted <= Milliseconds(600000));
  CHECK(swap2_answer(even, "h8h9i9j9j10").size() == 1);
  CHECK(swap2_answer(even, "a1b1a2", 1, 5).size() == 2);

  FormulaPlayer only_now([](const Situation& now) { return now.moves.size() == 3 ? -3 : 500; });
  CHECK(swap2_answer(only_now, "h8h9i9").empty());
  CHECK_THROWS_WITH(swap2_answer(even, "h8"), "Swap2 needs 0, 3 or 5 stones, not 1");
}

TEST_CASE("Swap2 openings are the most even of those tried, and vary", "[engine]") {
  FormulaPlayer player([](const Situation& now) { return 100 * (now.moves.front().x - 4); });
  std::set<std::string> openings;
  for (int seed = 0; seed < 10; ++seed) {
    const std::vector<Cell> stones = swap2_answer(player, "", seed);
    REQUIRE(stones.size() == 3);
    CHECK(std::abs(stones.front().x - 4) <= 1);
    openings.insert(format_moves(stones));
  }
  CHECK(openings.size() == 10);
}

}  // namespace fivefold
