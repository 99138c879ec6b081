#include "eval/evaluator.h"
#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/labelled_games.h"
#include "helpers/scratch.h"
#include "tools/train/least_squares.h"
#include "tools/train/progress.h"
#include "tools/train/run_trainer.h"
#include "tools/train/soft_policy.h"
#include "tools/train/trainer.h"

namespace fivefold {
namespace {

// The number after `label` on the line that starts with `line`.
double figure_in(const std::string& text, const std::string& line, const std::string& label) {
  return std::stod(text.substr(text.find(label, text.find(line)) + label.size()));
}

double squared_value_error(const std::string& weights, const std::string& games) {
  const auto network = std::make_unique<Network>(decode_weights(weights), Rule::freestyle);
  Evaluator evaluator(*network, available_kernels().back());
  const Dataset data({to_path(games)});
  double error = 0;
  const GameList& all = data.training(Rule::freestyle);
  Replayer(0).replay_sample(
      network->lines(), all, all.labels() + 1, [&](const Position& position, Target target) {
        const Score score = network->scale().calibrated(evaluator.evaluate(position));
        error += std::pow(win_chance(score) - target.win_chance, 2);
      });
  return error;
}

int families_with_same(auto Family::*part, const Weights& a, const Weights& b) {
  int count = 0;
  for (int i = 0; i < kFamilyCount; ++i)
    count += a.families[i].*part == b.families[i].*part ? 1 : 0;
  return count;
}

}  // namespace

TEST_CASE("Self-play keeps to its leagues, and notes the root's candidates", "[train]") {
  const Scratch scratch;
  const std::string file = scratch.path("a.games");
  REQUIRE(run_trainer("play",
                      {file, "--games", "10", "--nodes", "100", "--league", "Renju, freestyle20"})
              .status == 0);
  std::string kinds;
  for (const LabelledGame& game : read_labelled_games(to_path(file))) {
    kinds += game.rule == Rule::renju ? 'r' : game.width == 20 ? 'f' : '?';
    CHECK(game.candidates.size() > game.moves.size() / 2);
  }
  CHECK(kinds == "rrrrrrrrff");
  CHECK_THAT(run_trainer("play", {file, "--league", "chess"}).err,
             ContainsSubstring("caro-overline, not 'chess'"));
}

TEST_CASE("A soft target prefers the better score, then the better rating", "[train]") {
  const auto odds = [](int deficit, int shortfall) {
    return odds_of({0, 1, deficit, shortfall}, 2);
  };
  CHECK(odds(0, 0) > odds(0, 64));
  CHECK(odds(0, 64) > odds(100, 0));
  CHECK(odds_of({0, 2, 0, 0}, 2) > odds(0, 0));
}

TEST_CASE("A rule without games, or that is not named, keeps its weights", "[train]") {
  const Scratch scratch;
  Arguments arguments = {scratch.path("a.games"),
                         "--out",
                         scratch.path("b"),
                         "--positions",
                         "640",
                         "--batch",
                         "32",
                         "--rate",
                         "0.05",
                         "--threads",
                         "1"};
  if (GENERATE(true, false)) {
    run_trainer("play", {arguments[0], "--games", "3", "--nodes", "100", "--league", "renju"});
  } else {
    scratch.write("a.games", few_games());
    arguments.insert(arguments.end(), {"--league", "renju"});
  }
  REQUIRE(run_trainer("train", arguments).status == 0);
  CHECK(families_with_same(&Family::rows, decode_weights(scratch.read("b")), Nnue().weights()) ==
        kFamilyCount - 2);
}

TEST_CASE("A rule with a few games beside another's many keeps its weights", "[train]") {
  const Scratch scratch;
  const std::string many = scratch.path("a.games");
  const std::string few = scratch.path("b.games");
  run_trainer("play", {many, "--games", "200", "--nodes", "30", "--league", "renju"});
  run_trainer("play", {few, "--games", "1", "--nodes", "30", "--league", "freestyle20"});
  const CommandResult result = run_trainer(
      "train", {many, few, "--out", scratch.path("c"), "--positions", "640", "--rate", "0.05"});
  CHECK_THAT(result.out, ContainsSubstring("freestyle has under 2% of the labels"));
  CHECK(families_with_same(&Family::rows, decode_weights(scratch.read("c")), Nnue().weights()) ==
        kFamilyCount - 2);
}

TEST_CASE("New weights replace nothing but weights", "[train]") {
  const Scratch scratch;
  const std::string games = scratch.write("a.games", few_games());
  const std::string weights = scratch.write("b", encode_weights(Nnue().weights()));
  for (const std::string& out : {games, scratch.path(".")}) {
    for (const CommandResult& result :
         {run_trainer("train", {games, "--out", out}),
          run_trainer("calibrate", {games, "--out", out}),
          run_trainer("adopt", {weights, "--league", "renju", "--out", out})}) {
      CHECK_THAT(result.err, ContainsSubstring("--out may replace only weights"));
    }
  }
  CHECK((scratch.read("a.games") == few_games()));
  CHECK(run_trainer("adopt", {weights, "--league", "renju", "--out", weights}).status == 0);
  CHECK_THAT(
      run_trainer("train", {games, "--from-scratch", "--weights", weights, "--out", weights}).err,
      ContainsSubstring("not both"));
}

TEST_CASE("Learning the rows keeps the heads, whatever a checkpoint holds", "[train]") {
  const Scratch scratch;
  const std::string games = scratch.write("a.games", few_games());
  const Dataset data({to_path(games)});
  Model other(1);
  const TrainingPlan plan = {
      .positions = 64, .rate = 0.001, .filter_rate = 0.001, .learned = Learned::rows};
  scratch.write("b.checkpoint", Trainer(other, data, plan).checkpoint());
  const CommandResult result =
      run_trainer("train", {games, "--out", scratch.path("b"), "--positions", "64", "--rate",
                            "0.001", "--learn", "rows"});
  REQUIRE_THAT(result.out, ContainsSubstring("going on from step 0"));
  CHECK(families_with_same(&Family::head, decode_weights(scratch.read("b")), Nnue().weights()) ==
        kFamilyCount);
}

TEST_CASE("Only the rules that are named are adopted", "[train]") {
  const Scratch scratch;
  Weights donor = Model(1).quantised();
  donor.scales.fill({123});
  const Arguments files = {scratch.write("a", encode_weights(donor)), "--out", scratch.path("b")};
  CHECK_THAT(run_trainer("adopt", files).err, ContainsSubstring("--league is needed"));
  REQUIRE(run_trainer("adopt", {files[0], files[1], files[2], "--league", "renju"}).status == 0);
  const Weights adopted = decode_weights(scratch.read("b"));
  CHECK(families_with_same(&Family::rows, adopted, donor) == 2);
  CHECK(families_with_same(&Family::rows, adopted, Nnue().weights()) == kFamilyCount - 2);
  CHECK(adopted.scales[index_of(Rule::renju)].points_per_logit == 123);
  CHECK(adopted.scales[index_of(Rule::caro)].points_per_logit != 123);
}

TEST_CASE("Least squares finds the weights that made its samples", "[train]") {
  Random random(3);
  LeastSquares fit(4);
  for (int i = 0; i < 50; ++i) {
    const std::array inputs = {random.fraction(), random.fraction() * 100, 0.0, 1.0};
    fit.add(inputs, 3 * inputs[0] - 0.5 * inputs[1] + 7);
  }
  CHECK_THAT(fit.weights(1e-9),
             Catch::Matchers::Approx(std::vector{3.0, -0.5, 0.0, 7.0}).margin(1e-6));
}

TEST_CASE("The time left is given in hours and minutes", "[train]") {
  CHECK(rough_duration(1) == "1 min");
  CHECK(rough_duration(3599) == "1 h 00 min");
  CHECK(rough_duration(8400) == "2 h 20 min");
}

TEST_CASE("Self-play is the same on any threads, resumed or not", "[train][slow]") {
  const Scratch scratch;
  const std::string file =
      scratch.write("a.games", few_games().substr(0, few_games().size() - 900));
  CHECK(run_trainer("play", {file, "--games", "320", "--nodes", "100", "--threads", "1"}).status ==
        0);
  CHECK((scratch.read("a.games") == few_games()));
}

TEST_CASE("Training resumed from a checkpoint ends where it would have", "[train][slow]") {
  const Scratch scratch;
  const Dataset data({to_path(scratch.write("a.games", few_games()))});
  const TrainingPlan plan = {.positions = 256, .batch = 64, .threads = 2};
  Model model(1);
  Trainer trainer(model, data, plan);
  trainer.step();
  std::string checkpoint = trainer.checkpoint();
  trainer.step();

  Model other_model(2);
  Trainer resumed(other_model, data, plan);
  resumed.resume(checkpoint);
  resumed.step();
  CHECK((trainer.checkpoint() == resumed.checkpoint()));
  TrainingPlan other_plan = plan;
  other_plan.rate /= 2;
  CHECK_THROWS_WITH(Trainer(other_model, data, other_plan).resume(checkpoint),
                    ContainsSubstring("made with --positions 256 --batch 64 --rate 0.004 "));
  ++checkpoint[999];
  CHECK_THROWS_WITH(resumed.resume(checkpoint), ContainsSubstring("damaged"));
}

TEST_CASE("Training without a set length follows the size of the data", "[train]") {
  const Scratch scratch;
  const Dataset data({to_path(scratch.write("a.games", few_games()))});
  Model model(1);
  CHECK(Trainer(model, data, {.positions = 0, .batch = 1}).step_count() ==
        4 * static_cast<std::int64_t>(data.training_positions()));
}

TEST_CASE("A generation changes only what it was told to learn and has games for",
          "[train][slow]") {
  const Scratch scratch;
  const auto candidate = [&](const std::string& folder, Arguments arguments) {
    arguments.insert(arguments.end(), {scratch.path(folder), "--games", "4", "--nodes", "60",
                                       "--batch", "32", "--rate", "0.01", "--match-games", "2",
                                       "--match-nodes", "60", "--threads", "1"});
    REQUIRE(run_trainer("generation", arguments).status == 0);
    return decode_weights(scratch.read(folder + "/1.weights"));
  };
  // Its games are all of freestyle, which is one family.
  const Weights rows = candidate("rows", {"--learn", "rows"});
  CHECK(families_with_same(&Family::head, rows, Nnue().weights()) == kFamilyCount);
  // So few games must not undo a good fit.
  CHECK(families_with_same(&Family::uncertainty, rows, Nnue().weights()) == kFamilyCount);
  CHECK(families_with_same(&Family::rows, rows, Nnue().weights()) == kFamilyCount - 1);
  CHECK(families_with_same(&Family::head, candidate("all", {}), Nnue().weights()) ==
        kFamilyCount - 1);
}

TEST_CASE("A generation learns only the rules that its match plays", "[train][slow]") {
  const Scratch scratch;
  REQUIRE(run_trainer("generation",
                      {scratch.path("run"), scratch.write("a.games", few_games()), "--league",
                       "renju", "--games", "1", "--positions", "960", "--batch", "32", "--rate",
                       "0.05", "--match-games", "2", "--match-nodes", "60", "--threads", "1"})
              .status == 0);
  CHECK(families_with_same(&Family::rows, decode_weights(scratch.read("run/1.weights")),
                           Nnue().weights()) == kFamilyCount - 2);
}

TEST_CASE("A generation refuses unreadable data before it plays", "[train]") {
  const Scratch scratch;
  for (const std::string& data : {scratch.path("missing"), scratch.write("b.games", "nonsense")}) {
    const CommandResult result =
        run_trainer("generation", {scratch.path("run"), data, "--games", "1"});
    CHECK_THAT(result.err, ContainsSubstring(data));
    CHECK(result.out.empty());
  }
}

TEST_CASE("Training says that it resumed, and what it had too few games for", "[train]") {
  const Scratch scratch;
  // Whether a game is held out goes by its moves, and so changes with the built-in weights.
  std::string games;
  for (int number = 1; games.empty() || !Dataset({to_path(games)}).held_out(Rule::renju).empty();
       ++number) {
    const std::string seed = std::to_string(number);
    games = scratch.path(seed + ".games");
    run_trainer("play",
                {games, "--games", "2", "--nodes", "100", "--league", "renju", "--seed", seed});
  }
  const Dataset data({to_path(games)});
  Model model(1);
  Trainer trainer(model, data, {.positions = 64, .batch = 32, .rate = 0.001, .filter_rate = 0.001});
  trainer.step();
  scratch.write("b.checkpoint", trainer.checkpoint());
  const CommandResult result = run_trainer(
      "train",
      {games, "--out", scratch.path("b"), "--positions", "64", "--batch", "32", "--rate", "0.001"});
  CHECK_THAT(result.out, ContainsSubstring("going on from step 1 "));
  CHECK_THAT(result.out, ContainsSubstring("after: too few games to hold one out"));
  CHECK_THAT(result.out, ContainsSubstring("renju: too few positions"));
}

TEST_CASE("Random weights cannot learn their rows alone", "[train]") {
  const Scratch scratch;
  const CommandResult result = run_trainer(
      "train",
      {scratch.path("a.games"), "--out", scratch.path("b"), "--from-scratch", "--learn", "rows"});
  CHECK(result.status != 0);
  CHECK_THAT(result.err, ContainsSubstring("--learn rows needs weights"));
}

TEST_CASE("A miniature generation learns, exports faithfully and is judged", "[train][slow]") {
  const Scratch scratch;
  const std::string games = scratch.write("a.games", few_games());
  const std::string untrained = scratch.write("untrained", encode_weights(Model(1).quantised()));
  // With the policy's usual weight, so short a run ends before the value has begun to learn.
  const CommandResult result = run_trainer(
      "generation",
      {scratch.path("run"), games,  "--weights",     untrained, "--games",       "8",
       "--nodes",           "60",   "--match-nodes", "60",      "--positions",   "40000",
       "--batch",           "128",  "--rate",        "0.004",   "--match-games", "4",
       "--policy-weight",   "0.03", "--learn",       "all",     "--threads",     "1"});
  INFO(result.out << result.err);
  REQUIRE(result.status == 0);
  // The few held-out games are enough to judge the policy, but not the value.
  CHECK(squared_value_error(scratch.read("run/1.weights"), games) <
        0.9 * squared_value_error(scratch.read("untrained"), games));
  CHECK(figure_in(result.out, "after:", "policy loss") <
        0.7 * figure_in(result.out, "before:", "policy loss"));
  CHECK(figure_in(result.out, "after:", "export error") < 0.02);
  CHECK(figure_in(result.out, "after:", "win chance and") < 0.02);
  CHECK(families_with_same(&Family::head, decode_weights(scratch.read("run/1.weights")),
                           decode_weights(scratch.read("untrained"))) == 0);
  // Four games cannot pass the test.
  CHECK(scratch.read("run/1.verdict") == "rejected\n");
  CHECK((scratch.read("run/best.weights") == scratch.read("untrained")));
}

TEST_CASE("The built-in weights beat untrained ones", "[train][slow]") {
  const Scratch scratch;
  const CommandResult result = run_trainer(
      "compare",
      {scratch.write("built-in", encode_weights(Nnue().weights())), "--weights",
       scratch.write("untrained", encode_weights(Model(1).quantised())), "--nodes", "60"});
  CHECK_THAT(result.out, ContainsSubstring("\nstronger\n"));
}

}  // namespace fivefold
