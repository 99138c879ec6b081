#include "engine/game_clock.h"
#include "engine/memory_plan.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

Options options_with(std::initializer_list<std::pair<std::string_view, std::string>> settings) {
  Options options;
  for (const auto& [key, value] : settings) find_option(key)->set(options, value);
  return options;
}

GameClock clock_after_a_move() {
  GameClock clock;
  clock.charge({}, 0ms);
  return clock;
}

TimeBudget later_budget(const Options& options) {
  return clock_after_a_move().budget(options, Board(15, 15)).value();
}

}  // namespace

TEST_CASE("Option values are read as people and managers write them", "[engine]") {
  CHECK(options_with({{"Player", "RAY_WEIGHT"}}).player == PlayerKind::ray_weight);
  CHECK(options_with({{"max-node", "-1"}}).max_node == 0);
  CHECK(options_with({{"max_memory", "8589934592"}}).max_memory == 8589934592);
  CHECK(options_with({{"time_left", "-20"}}).time_left == -20ms);
  CHECK(options_with({{"pondering", "On"}}).pondering);
  CHECK(find_option("folder") == nullptr);

  const auto rule = [](const char* text) { return options_with({{"rule", text}}).rule; };
  CHECK(rule("Caro") == Rule::caro);
  CHECK(rule("2") == Rule::freestyle);
  CHECK(rule("3") == Rule::standard);
  CHECK(rule("5") == Rule::renju);
  CHECK(rule("6") == Rule::renju);
  CHECK(rule("10") == Rule::caro_overline);
  CHECK(rule("11") == Rule::caro);
  CHECK_THROWS_WITH(rule("12"), ContainsSubstring("unknown rule '12'"));
  CHECK_THROWS_WITH(options_with({{"thread_num", "0"}}), "'0' is below 1");
  CHECK_THROWS_WITH(options_with({{"show_detail", "4"}}), "'4' is above 3");
  CHECK_THROWS_WITH(options_with({{"timeout_turn", "1s"}}), "'1s' is not a whole number");
  CHECK_THROWS_WITH(options_with({{"pondering", "2"}}), "'2' is neither 0 nor 1");
}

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
  CHECK(clock.budget(options, Board(20, 20))->usual > 700ms);
}

TEST_CASE("The memory limit overrides the table size and the threads", "[engine]") {
  CHECK(plan_memory({}).table_bytes == 128 * kMebibyte);
  CHECK(plan_memory(options_with({{"hash_size", "4096"}})).table_bytes == 4 * kMebibyte);
  CHECK(plan_memory(options_with({{"max_memory", "367001600"}})).table_bytes == 328 * kMebibyte);
  CHECK(plan_memory(options_with({{"max_memory", "2147483647"}})).table_bytes == 512 * kMebibyte);
  CHECK(plan_memory(options_with({{"max_memory", "1"}})).table_bytes == kMebibyte / 4);

  const MemoryPlan tight = plan_memory(
      options_with({{"max_memory", "33554432"}, {"hash_size", "999999"}, {"thread_num", "64"}}));
  CHECK(tight.threads == 3);
  CHECK(tight.table_bytes == 6 * kMebibyte);
}

}  // namespace fivefold
