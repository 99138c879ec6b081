#include "tools/train/screening.h"

#include "helpers/catch.h"
#include "support/random.h"
#include "tools/train/run_trainer.h"

namespace fivefold {

TEST_CASE("Screening finds each change's own worth among the others", "[train]") {
  Margins changed;
  changed.tempo.value = 20;
  changed.razor_base.value = 90;
  changed.killer_bonus.value = 0;
  // Made-up games, in which the first change is worth a tenth of the points, the second nothing,
  // and the third costs a twentieth.
  const auto worth = [](const Margins& side) {
    return (side.tempo == 20 ? 0.1 : 0) - (side.killer_bonus == 0 ? 0.05 : 0);
  };
  Screening screening(Margins(), changed);
  Random random(1);
  for (int pair = 0; pair < 20'000; ++pair) {
    const auto [first, second] = screening.sides(pair);
    REQUIRE(first.razor_base + second.razor_base == 90 + Margins().razor_base);
    const auto game = [chance = 0.5 + worth(first) - worth(second), &random] {
      return random.fraction() < chance ? 2 : 0;
    };
    screening.learn(pair, game() + game());
  }
  REQUIRE(screening.changes().size() == 3);
  const auto score = [&](int change) {
    return score_from_elo(estimate_elo(screening.changes()[change].pairs).elo);
  };
  CHECK(std::abs(score(0) - 0.6) < 0.01);
  CHECK(std::abs(score(1) - 0.5) < 0.01);
  CHECK(std::abs(score(2) - 0.45) < 0.01);
}

TEST_CASE("Screening plays what differs between two tuning files", "[train]") {
  const Scratch scratch;
  const std::string base = scratch.write("base", "fivefold tuning 1\ntempo 0\nrazor_base 90\n");
  const std::string changed = scratch.write("new", "fivefold tuning 1\ntempo 20\nrazor_base 90\n");
  const auto screen = [&](const std::string& file) {
    return run_trainer("screen", {file, "--tuning", base, "--games", "4", "--nodes", "100",
                                  "--league", "freestyle15"});
  };
  const CommandResult result = screen(changed);
  CHECK(result.out.starts_with("tempo 20 for 0, 4 games: "));
  CHECK(std::ranges::count(result.out, '\n') == 1);
  CHECK_THAT(screen(base).err, ContainsSubstring("changes no parameter"));
  CHECK(std::ranges::count(screen(scratch.write("one", "fivefold tuning 1\ntempo 20\n")).out,
                           '\n') == 1);
  CHECK_THAT(screen(scratch.write("pace", "fivefold tuning 1\npace_fall 7\n")).err,
             ContainsSubstring("needs --game-ms"));
}

}  // namespace fivefold
