#include <numeric>

#include "eval/evaluator.h"
#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/labelled_games.h"
#include "helpers/random_positions.h"
#include "helpers/scratch.h"
#include "lines/tactics.h"
#include "tools/train/least_squares.h"
#include "tools/train/muon.h"
#include "tools/train/progress.h"
#include "tools/train/run_trainer.h"
#include "tools/train/soft_policy.h"
#include "tools/train/trainer.h"

namespace fivefold {
namespace {

constexpr float kCheckedPolicyWeight = 0.5F;

double loss_and_gradient(Backprop& backprop, const Position& position, Gradient& gradient) {
  backprop.start_batch(position.table().rule());
  std::vector<Candidate> candidates;
  for (const CellId cell : find_replies(position).cells) {
    if (cell % 7 == 0) candidates.emplace_back(0, cell, cell % 50, cell % 90);
  }
  backprop.forward(position, {0.8F, candidates.at(0).cell(), candidates});
  backprop.backward();
  gradient.clear();
  const Losses losses = backprop.finish_batch(gradient);
  return losses.value + kCheckedPolicyWeight * losses.policy;
}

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

TEST_CASE("Gradients equal the slopes of the loss", "[train][slow]") {
  Model model(1);
  Random random(9);
  for (Block& block : std::span(model.blocks()).subspan(model.first_filter_block())) {
    for (float& value : block) value += static_cast<float>(random.fraction() - 0.5) / 20;
  }
  const Situation situation = {
      board_after("h8i9j8g8h10k7"), Rule::renju, Colour::black, {{7, 9}, {10, 6}}};
  const Position position(model.table(Rule::renju), situation);
  Backprop backprop(model, kCheckedPolicyWeight, false);
  Gradient gradient(model);
  Gradient ignored(model);
  const double loss = loss_and_gradient(backprop, position, gradient);

  // The heads, the windows, the filter, the gates and the crossings.
  const std::size_t last_gate = model.terms(model.crossing_row(0, 0) - 1).blocks[0];
  const std::array<std::size_t, 5> ends = {kFirstRowBlock, model.first_filter_block(),
                                           model.first_gate_block(), last_gate + 1, SIZE_MAX};
  std::array<int, ends.size()> checked{};
  int wrong = 0;
  for (const std::size_t block : gradient.used()) {
    const auto part = std::ranges::upper_bound(ends, block) - ends.begin();
    // Chance alone would pick too few slopes that are steep enough to measure.
    const auto steepest =
        std::ranges::max_element(gradient[block], {}, [](float slope) { return std::abs(slope); });
    const auto channel =
        random.below(4) == 0 ? steepest - gradient[block].begin() : random.below(kViewChannels);
    float& parameter = model.blocks()[block][channel];
    const float original = parameter;
    constexpr float kStep = 0.002F;
    const auto slope_towards = [&](float step) {
      parameter = original + step;
      const double slope = (loss_and_gradient(backprop, position, ignored) - loss) / step;
      parameter = original;
      return slope;
    };
    // A step can cross the kink of a clip, but seldom do the steps to both sides.
    const std::array slopes = {slope_towards(kStep), slope_towards(-kStep)};
    const double expected = gradient[block][channel];
    if (std::max(std::abs(slopes[0]), std::abs(expected)) < 0.003) continue;
    ++checked[part];
    const auto right = Approx(expected).epsilon(0.05).margin(0.0005);
    if (slopes[0] != right && slopes[1] != right) ++wrong;
  }
  CAPTURE(checked);
  CHECK(std::ranges::min(checked) > 10);
  CHECK(wrong <= std::reduce(checked.begin(), checked.end()) / 50);
}

TEST_CASE("A batch's gradient is the sum of its positions' own", "[train]") {
  const Scratch scratch;
  const Dataset data({to_path(scratch.write("a.games", few_games()))});
  const Model model(Nnue().weights());
  const Rule rule = GENERATE(Rule::freestyle, Rule::renju);
  Backprop whole(model, 1, true);
  Backprop single(model, 1, true);
  Gradient of_batch(model);
  Gradient summed(model);
  whole.start_batch(rule);
  Replayer(0).replay_sample(model.table(rule), data.training(rule), 100,
                            [&](const Position& position, Target target) {
                              single.start_batch(rule);
                              for (Backprop* const backprop : {&whole, &single}) {
                                backprop->forward(position, target);
                                backprop->backward();
                              }
                              single.finish_batch(summed);
                            });
  CHECK(whole.finish_batch(of_batch).positions > 20);
  double size = 0;
  double difference = 0;
  for (const std::size_t block : summed.used()) {
    for (int i = 0; i < kViewChannels; ++i) {
      size += std::abs(summed[block][i]);
      difference += std::abs(summed[block][i] - of_batch[block][i]);
    }
  }
  CHECK(difference < size / 10'000);
}

TEST_CASE("Weights pass through the float model unchanged", "[train]") {
  Weights weights = Nnue().weights();
  for (Family& family : weights.families) family.uncertainty = Family().uncertainty;  // not in it
  weights.scales = {};
  CHECK((encode_weights(Model(weights).quantised()) == encode_weights(weights)));
}

TEST_CASE("The engine rates moves as the float model does", "[train]") {
  // Random weights have every stage, whichever the built-in ones lack.
  const Weights weights = GENERATE(true, false) ? Nnue().weights() : Model(2).quantised();
  const Model model(weights);
  Backprop backprop(model, 1, true);
  Gradient ignored(model);
  Random random(10);
  double difference = 0;
  int count = 0;
  for (const Rule rule : kRules) {
    const auto network = std::make_unique<Network>(weights, rule);
    Position position(network->lines(), {board_after("h8i9j8g8"), rule, Colour::black, {}});
    Evaluator evaluator(*network, scalar_kernels());
    while (position.ply() < 16 && !find_static_win(position) && !faces_four(position)) {
      std::vector<RatedMove> moves(kMaxCells);
      moves.resize(evaluator.rate_moves(position, find_replies(position).cells, moves.data()));
      std::erase_if(moves, [&](RatedMove move) { return position.is_forbidden(move.cell()); });
      if (moves.size() < 2) break;
      std::sort(moves.rbegin(), moves.rend());
      const RatedMove chosen = moves[random.below(2)];
      double odds = 0;
      for (const RatedMove move : moves)
        odds += std::exp((move.rating() - chosen.rating()) / double{kRatingPerLogit});
      backprop.start_batch(rule);
      backprop.forward(position, {0.5F, chosen.cell()});
      difference += std::abs(backprop.finish_batch(ignored).policy - std::log(odds));
      ++count;
      position.play(chosen.cell());
    }
  }
  CHECK(count > 30);
  CHECK(difference / count < 0.03);
}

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

TEST_CASE("Only the rules that are named are adopted", "[train]") {
  const Scratch scratch;
  Weights donor = Model(1).quantised();
  donor.scales.fill({123});
  const Arguments files = {scratch.write("a", encode_weights(donor)), "--out", scratch.path("b")};
  CHECK_THAT(run_trainer("adopt", files).err, ContainsSubstring("--league and --out are needed"));
  REQUIRE(run_trainer("adopt", {files[0], files[1], files[2], "--league", "renju"}).status == 0);
  const Weights adopted = decode_weights(scratch.read("b"));
  CHECK(families_with_same(&Family::rows, adopted, donor) == 2);
  CHECK(families_with_same(&Family::rows, adopted, Nnue().weights()) == kFamilyCount - 2);
  CHECK(adopted.scales[index_of(Rule::renju)].points_per_logit == 123);
  CHECK(adopted.scales[index_of(Rule::caro)].points_per_logit != 123);
}

TEST_CASE("Muon steps about as far in a faint direction as in a strong one", "[train]") {
  FloatHead momentum{};
  momentum.first.weights[3][5] = 1;
  momentum.first.weights[7][2] = -0.01F;
  momentum.region.weights[1][1] = 1e-19F;  // what Adam leaves of an idle layer
  FloatHead head{};
  take_muon_step(head, {}, momentum, 0.01F);
  CHECK(head.first.weights[3][5] < 0);
  CHECK(head.first.weights[7][2] == Approx(-head.first.weights[3][5]).epsilon(0.5));
  CHECK(head.first.weights[3][2] == 0);
  CHECK(std::abs(head.region.weights[1][1]) < 1e-9);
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
