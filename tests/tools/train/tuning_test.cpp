#include "tools/train/tuning.h"

#include <set>

#include "eval/nnue.h"
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "support/random.h"
#include "tools/train/run_trainer.h"
#include "tools/train/self_play.h"

namespace fivefold {
namespace {

// It costs over 250 Elo at 1,000 nodes a move, but at 200 too little for a short match to show.
constexpr const char* kCrippledTuning = "fivefold tuning 1\nshortfall_base 20\nshortfall_a_ply 0\n";

}  // namespace

TEST_CASE("Every parameter has a name of its own, and lies in its range", "[train]") {
  std::set<std::string> names;
  for (const Parameter& parameter : list_of(Margins())) {
    CAPTURE(parameter.name);
    CHECK(names.insert(parameter.name).second);
    CHECK(parameter.value == std::clamp(parameter.value, parameter.low, parameter.high));
  }
}

TEST_CASE("SPSA finds the top of a hill from noisy results", "[train]") {
  const auto strength = [](const Margins& margins) {
    return -std::pow((margins.razor_base - 250) / 100.0, 2) -
           std::pow((margins.tempo + 20) / 30.0, 2);
  };
  Tuning tuning;
  Random random(4);
  for (std::uint64_t pair = 0; pair < 4000; ++pair) {
    const Tuning::Values push = Tuning::push_for(pair, select_parameters("", true));
    const auto [first, second] = tuning.sides(push);
    const double chance = 1 / (1 + std::exp(strength(second) - strength(first)));
    tuning.learn(push, (random.fraction() < chance ? 2 : 0) + (random.fraction() < chance ? 2 : 0));
  }
  CHECK(tuning.margins().razor_base.value == Approx(250).margin(20));
  CHECK(tuning.margins().tempo.value == Approx(-20).margin(6));
}

TEST_CASE("Only the chosen parameters move, and the pace only on a game clock", "[train]") {
  const auto moved = [](std::string_view words, bool has_game_clock) {
    const Tuning::Values push = Tuning::push_for(1, select_parameters(words, has_game_clock));
    const ParameterList list = list_of(Margins());
    std::string names;
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (push[i] != 0) names += std::string(list[i].name) + ' ';
    }
    return names;
  };
  CHECK(moved("Razor, tempo", false) == "tempo razor_base razor_growth razor_slope ");
  CHECK_THAT(moved("", true), ContainsSubstring("tempo") && ContainsSubstring("pace_fall"));
  CHECK_THAT(moved("", false), ContainsSubstring("tempo") && !ContainsSubstring("pace_"));
  CHECK_THROWS_WITH(moved("pace", false), ContainsSubstring("need --game-ms"));
  CHECK_THROWS_WITH(moved("tempo,luck", true), ContainsSubstring("begins with 'luck'"));
  CHECK_THROWS_WITH(moved("tempo,", true), ContainsSubstring("empty name"));
}

TEST_CASE("A tuning file of version 1 opens, and shards count by their games", "[train]") {
  const std::vector shards = {read_tuning(test_data("tuning-1.txt")),
                              Tuning::parse("fivefold tuning 1\npairs 100\nTempo\t 40 \n\n")};
  CHECK(shards[0].pairs() == 300);
  CHECK(shards[0].margins().razor_base.value == 91);
  CHECK(Tuning::mean_of(shards).margins().tempo.value == 25);
  CHECK(Tuning::parse(shards[0].text()).text() == shards[0].text());
}

TEST_CASE("A bad tuning file is refused with the cause", "[train]") {
  CHECK_THROWS_WITH(Tuning::parse(""), "not a tuning file");
  CHECK_THROWS_WITH(Tuning::parse("fivefold tuning 2"), ContainsSubstring("later release"));
  const auto with_line = [](const char* line) {
    return Tuning::parse(std::string("fivefold tuning 1\n") + line);
  };
  CHECK_THROWS_WITH(with_line("luck 3"), "line 2: the search has no parameter 'luck'");
  CHECK_THROWS_WITH(with_line("tempo 999"), ContainsSubstring("line 2: "));
  CHECK_THROWS_WITH(with_line("tempo"), ContainsSubstring("a name and a number"));
}

TEST_CASE("Tuning is the same on any threads, resumed or not", "[train]") {
  const Scratch scratch;
  const auto tune = [&](const char* file, const char* games, const char* threads) {
    REQUIRE(run_trainer("tune", {scratch.path(file), "--games", games, "--nodes", "100", "--league",
                                 "freestyle15", "--match-games", "0", "--threads", threads})
                .status == 0);
    return scratch.read(file);
  };
  const std::string after_a_round = tune("resumed", "128", "2");
  CHECK(after_a_round.substr(after_a_round.find("tempo")) !=
        Tuning().text().substr(Tuning().text().find("tempo")));
  CHECK(tune("resumed", "140", "1") == tune("whole", "140", "2"));
}

TEST_CASE("A time for each move takes the place of the nodes", "[train]") {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves("g7b6g3f3c1e4"));
  const auto think = [&](Allowance allowance) {
    return Contestant(built_in_nnue(), {}, allowance).think(game);
  };
  CHECK(think({.nodes = 10}).nodes < 100);
  const Report timed = think({.nodes = 10, .milliseconds = 5});
  CHECK(timed.elapsed.count() >= 5);
  CHECK(timed.nodes > 100);
}

TEST_CASE("A game clock takes the place of the nodes, and runs down", "[train]") {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves("g7b6g3f3c1e4"));
  Contestant player(built_in_nnue(), {}, {.nodes = 1'000'000'000, .game_milliseconds = 90});
  // With no millisecond left for a move, a search stops after its fewest nodes.
  int moves = 0;
  while (moves < 1000 && player.think(game).nodes > 600) ++moves;
  CHECK(moves < 1000);
}

TEST_CASE("Crippled margins lose their match", "[train][slow]") {
  const Scratch scratch;
  const std::string file = scratch.write("bad", kCrippledTuning);
  const CommandResult result = run_trainer(
      "tune",
      {file, "--games", "0", "--nodes", "1000", "--league", "freestyle15", "--match-games", "100"});
  CHECK_THAT(result.out, ContainsSubstring("becomes 20\n") && ContainsSubstring("games: -") &&
                             ContainsSubstring("not shown to be stronger"));
}

TEST_CASE("Only the first side of a comparison gets its tuning and its odds", "[train][slow]") {
  const Scratch scratch;
  const auto elo_with = [&](const std::string& nodes, Arguments arguments) {
    arguments.insert(arguments.end(),
                     {scratch.write("same", encode_weights(Nnue().weights())), "--nodes", nodes,
                      "--league", "freestyle20", "--games", "60", "--all-games"});
    const std::string out = run_trainer("compare", arguments).out;
    return std::stoi(out.substr(out.rfind("games: ") + 7));
  };
  CHECK(elo_with("200", {}) == 0);
  CHECK(elo_with("200", {"--odds", "10"}) > 100);
  CHECK(elo_with("1000", {"--tuning", scratch.write("bad", kCrippledTuning)}) < -100);
}

}  // namespace fivefold
