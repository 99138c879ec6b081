#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/random_positions.h"
#include "helpers/scratch.h"
#include "lines/tactics.h"
#include "tools/train/commands.h"
#include "tools/train/trainer.h"

namespace fivefold {
namespace {

constexpr float kCheckedPolicyWeight = 0.5F;

CommandResult run_trainer(std::string_view name, const Arguments& arguments) {
  const std::vector<Command> commands = training_program().commands;
  const auto is_named = [&](const Command& command) { return command.name == name; };
  return run_command(std::find_if(commands.begin(), commands.end(), is_named)->run, arguments);
}

double loss_and_gradient(Backprop& backprop, const Position& position, Gradient& gradient) {
  backprop.start_batch(position.table().rule());
  backprop.forward(position, {0.8F, find_replies(position).cells.first()});
  backprop.backward();
  gradient.clear();
  const Losses losses = backprop.finish_batch(gradient);
  return losses.value + kCheckedPolicyWeight * losses.policy;
}

// The number after `label` on the line that starts with `line`.
double figure_in(const std::string& text, const std::string& line, const std::string& label) {
  return std::stod(text.substr(text.find(label, text.find(line)) + label.size()));
}

// Games that all cases share, played once.
const std::string& few_games() {
  static const std::string bytes = [] {
    const Scratch scratch;
    run_trainer("play",
                {scratch.path("a.games"), "--games", "160", "--nodes", "150", "--threads", "2"});
    return scratch.read("a.games");
  }();
  return bytes;
}

int families_with_same(auto Family::*part, const Weights& a, const Weights& b) {
  int count = 0;
  for (int i = 0; i < kFamilyCount; ++i)
    count += a.families[i].*part == b.families[i].*part ? 1 : 0;
  return count;
}

}  // namespace

TEST_CASE("Gradients equal the slopes of the loss", "[train]") {
  Model model(1);
  const Situation situation = {
      board_after("h8i9j8g8h10k7"), Rule::renju, Colour::black, {{7, 9}, {10, 6}}};
  const Position position(model.table(Rule::renju), situation);
  Backprop backprop(model, kCheckedPolicyWeight, false);
  Gradient gradient(model);
  Gradient ignored(model);
  loss_and_gradient(backprop, position, gradient);

  // A step can cross the kink of a clip, so a few slopes may differ.
  int checked = 0;
  int wrong = 0;
  Random random(9);
  for (const std::size_t block : gradient.used()) {
    const int channel = random.below(kViewChannels);
    float& parameter = model.blocks()[block][channel];
    const float original = parameter;
    constexpr float kStep = 0.002F;
    parameter = original + kStep;
    const double above = loss_and_gradient(backprop, position, ignored);
    parameter = original - kStep;
    const double slope = (above - loss_and_gradient(backprop, position, ignored)) / (2 * kStep);
    parameter = original;
    const double expected = gradient[block][channel];
    if (std::max(std::abs(slope), std::abs(expected)) < 0.003) continue;
    ++checked;
    if (slope != Approx(expected).epsilon(0.05).margin(0.0005)) ++wrong;
  }
  CHECK(checked > 100);
  CHECK(wrong <= checked / 25);
}

TEST_CASE("Weights pass through the float model unchanged", "[train]") {
  const Weights weights = Nnue().weights();
  CHECK((encode_weights(Model(weights).quantised()) == encode_weights(weights)));
}

TEST_CASE("Self-play is the same on any threads, resumed or not", "[train][slow]") {
  const Scratch scratch;
  const std::string file =
      scratch.write("a.games", few_games().substr(0, few_games().size() - 900));
  CHECK(run_trainer("play", {file, "--games", "160", "--nodes", "150", "--threads", "1"}).status ==
        0);
  CHECK((scratch.read("a.games") == few_games()));
}

TEST_CASE("Training resumed from a checkpoint ends where it would have", "[train]") {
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
  CHECK((model.blocks() == other_model.blocks()));
  ++checkpoint[999];
  CHECK_THROWS_WITH(resumed.resume(checkpoint), ContainsSubstring("damaged"));
}

TEST_CASE("The rows learn only once the heads are fitted and still", "[train]") {
  const Scratch scratch;
  const Dataset data({to_path(scratch.write("a.games", few_games()))});
  Model model(1);
  Trainer trainer(model, data, {.positions = 192, .batch = 32, .learned = Learned::rows});
  std::string changes;
  while (trainer.steps_done() < trainer.step_count()) {
    const std::vector<Block> before = model.blocks();
    trainer.step();
    const auto rows = before.begin() + kFirstRowBlock;
    if (!std::equal(before.begin(), rows, model.blocks().begin())) changes += 'h';
    if (!std::equal(rows, before.end(), model.blocks().begin() + kFirstRowBlock)) changes += 'r';
  }
  CHECK(changes == "hhrrrr");
}

TEST_CASE("Training without a set length follows the size of the data", "[train]") {
  const Scratch scratch;
  const Dataset data({to_path(scratch.write("a.games", few_games()))});
  Model model(1);
  CHECK(Trainer(model, data, {.positions = 0, .batch = 1}).step_count() ==
        6 * static_cast<std::int64_t>(data.training_positions()));
}

TEST_CASE("A generation keeps the built-in heads unless told otherwise", "[train][slow]") {
  const Scratch scratch;
  const auto candidate = [&](const std::string& folder, Arguments arguments) {
    arguments.insert(arguments.end(),
                     {scratch.path(folder), "--games", "4", "--nodes", "60", "--batch", "32",
                      "--rate", "0.01", "--match-games", "2", "--threads", "1"});
    REQUIRE(run_trainer("generation", arguments).status == 0);
    return decode_weights(scratch.read(folder + "/1.weights"));
  };
  const Weights usual = candidate("usual", {});
  CHECK(families_with_same(&Family::head, usual, Nnue().weights()) == kFamilyCount);
  CHECK(families_with_same(&Family::rows, usual, Nnue().weights()) == 0);
  CHECK(families_with_same(&Family::head, candidate("all", {"--learn", "all"}), Nnue().weights()) ==
        0);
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
  const CommandResult result =
      run_trainer("generation", {scratch.path("run"), games, "--weights", untrained, "--games", "8",
                                 "--nodes", "60", "--positions", "12000", "--batch", "128",
                                 "--rate", "0.004", "--match-games", "4", "--threads", "1"});
  INFO(result.out << result.err);
  REQUIRE(result.status == 0);
  CHECK(figure_in(result.out, "after:", "value loss") <
        figure_in(result.out, "before:", "value loss"));
  CHECK(figure_in(result.out, "after:", "policy loss") <
        0.7 * figure_in(result.out, "before:", "policy loss"));
  CHECK(figure_in(result.out, "after:", "export error") < 0.02);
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
