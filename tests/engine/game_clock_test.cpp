#include "engine/game_clock.h"

#include "helpers/catch.h"
#include "helpers/options.h"

namespace fivefold {
namespace {

using namespace std::chrono_literals;

GameClock clock_after_a_move() {
  GameClock clock;
  clock.charge({}, 0ms);
  return clock;
}

TimeBudget later_budget(const Options& options) {
  return clock_after_a_move().budget(options, Board(15, 15)).value();
}

}  // namespace

TEST_CASE("A turn limit alone is used up to the reserve", "[engine]") {
  const Options options = options_with({{"timeout_turn", "200"}, {"time_left", "2147483647"}});
  CHECK(later_budget(options).usual == 178ms);
  CHECK(later_budget(options).maximum == 178ms);
  CHECK(GameClock().budget(options, Board(15, 15))->maximum == 128ms);  // less the launch
  CHECK(later_budget(options_with({{"timeout_turn", "0"}})).maximum == 0ms);
  CHECK(later_budget(options_with({{"timeout_turn", "300000"}})).maximum == 299700ms);
}

TEST_CASE("Without a clock a move takes under 2 s, unless depth or nodes limit it", "[engine]") {
  CHECK(later_budget({}).maximum == 1865ms);
  CHECK_FALSE(GameClock().budget(options_with({{"max_node", "1000"}}), Board(15, 15)));
  CHECK_FALSE(GameClock().budget(options_with({{"max_depth", "9"}}), Board(15, 15)));
  CHECK(later_budget(options_with({{"max_depth", "9"}, {"timeout_turn", "200"}})).usual == 178ms);
}

TEST_CASE("A budget stays inside both limits", "[engine]") {
  for (const int turn : {0, 1, 15, 50, 1000, 30000, 300000}) {
    for (const int left : {-500, 0, 1, 20, 300, 2000, 180000, 1000000}) {
      const TimeBudget budget = later_budget(options_with({{"timeout_turn", std::to_string(turn)},
                                                           {"time_left", std::to_string(left)},
                                                           {"time_increment", "100"}}));
      CAPTURE(turn, left);
      CHECK(budget.usual >= 0ms);
      CHECK(budget.usual <= budget.maximum);
      CHECK(budget.maximum.count() <= std::max(std::min(turn, left) - 10, 0));
    }
  }
}

TEST_CASE("Even the last move, with a large increment, keeps back some match time", "[engine]") {
  Board board(5, 5);
  for (const Cell cell : board.cells_with(Stone::none)) board.set(cell, Stone::dead);
  board.set({0, 0}, Stone::none);
  const auto longest_with = [&](const char* left) {
    const Options options = options_with({{"time_left", left}, {"time_increment", "60000"}});
    return clock_after_a_move().budget(options, board).value().maximum;
  };
  CHECK(longest_with("200") <= 150ms);
  CHECK(longest_with("8000") <= 7700ms);
}

TEST_CASE("The match time lasts until the board is full, even if never announced", "[engine]") {
  const Options options = options_with({{"timeout_match", "10000"}});
  GameClock clock;
  Board board(20, 20);
  Milliseconds spent{};
  for (const Cell cell : board.cells_with(Stone::none)) {
    if (cell.x % 2 == 0) {
      const Milliseconds taken = clock.budget(options, board)->maximum + 1ms;
      clock.charge(options, taken);
      spent += taken;
    }
    board.set(cell, Stone::dead);
  }
  CHECK(spent > 9s);
  CHECK(spent < 10s);
  clock.new_game();
  CHECK(clock.budget(options, Board(20, 20))->usual > 500ms);
}

}  // namespace fivefold
