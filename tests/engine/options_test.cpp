#include "engine/options.h"

#include "helpers/catch.h"
#include "helpers/options.h"

namespace fivefold {

using namespace std::chrono_literals;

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

}  // namespace fivefold
