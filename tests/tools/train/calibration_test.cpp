// What is done to weights before and after they learn.
#include "eval/evaluator.h"
#include "eval/nnue.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "search/searcher.h"
#include "tools/train/idle_units.h"
#include "tools/train/model.h"
#include "tools/train/run_trainer.h"

namespace fivefold {
namespace {

constexpr NetworkShape kSmall = {24, 12, 24, 0};

Report short_search(Weights weights) {
  Searcher searcher(std::make_shared<Nnue>(std::move(weights)));
  Limits limits;
  limits.max_nodes = 3000;
  const Situation situation = {board_after("g7b6g3f3c1e4"), Rule::freestyle, Colour::black, {}};
  return searcher.search(situation, limits, std::atomic<bool>());
}

}  // namespace

TEST_CASE("Calibration learns the uncertainty, and changes no weight", "[train]") {
  const Scratch scratch;
  Weights before = Nnue().weights();
  for (Family& family : before.families) family.uncertainty = Family().uncertainty;
  const std::string games = scratch.write("a.games", few_games());
  REQUIRE(
      run_trainer("calibrate", {games, "--weights", scratch.write("old", encode_weights(before)),
                                "--out", scratch.path("new")})
          .status == 0);
  Weights after = decode_weights(scratch.read("new"));

  const auto network = std::make_unique<Network>(after, Rule::freestyle);
  const auto uncertainty = [&](std::string_view moves) {
    const Position position(network->lines(),
                            {board_after(moves), Rule::freestyle, Colour::black, {}});
    return Evaluator(*network, scalar_kernels()).uncertainty(position);
  };
  // Open twos for both sides, against stones that only smother each other.
  CHECK(uncertainty("h8d4i8e4h9d5k11f6") > 3 * uncertainty("a1a2b2b1o15o14n14n15") / 2);

  for (Family& family : after.families) family.uncertainty = Family().uncertainty;
  CHECK((encode_weights(after) == encode_weights(before)));
}

TEST_CASE("Surer weights get the scale of the margins, and keep their win chances", "[train]") {
  const Scratch scratch;
  const Weights built_in = Nnue().weights();
  Weights surer = built_in;
  auto& value = surer.families[0].head.value;
  for (std::int16_t& weight : value.weights) weight = static_cast<std::int16_t>(weight * 5 / 4);
  value.biases[0] += value.biases[0] / 4;
  REQUIRE(run_trainer("calibrate",
                      {scratch.write("a.games", few_games()), "--weights",
                       scratch.write("old", encode_weights(surer)), "--out", scratch.path("new")})
              .status == 0);
  const Weights after = decode_weights(scratch.read("new"));
  CHECK(after.families[0].head == surer.families[0].head);
  CHECK(after.scales[0].points_per_logit ==
        Approx(built_in.scales[0].points_per_logit * 0.8).margin(2));
  CHECK(after.scales[1].points_per_logit == built_in.scales[1].points_per_logit);
}

TEST_CASE("A search counts in its own points, and reports those of win chances", "[train]") {
  Weights plain = Nnue().weights();
  plain.scales = {};
  Weights halved = plain;
  halved.scales[0] = {kPointsPerLogit / 2};
  // Every position is worth two logits.
  for (Weights* weights : {&plain, &halved}) {
    weights->families[0].head.value = {.biases = {2 * kSignalOne * kWeightOne}};
  }
  const auto evaluation = [](const Weights& weights) {
    const auto network = std::make_unique<Network>(weights, Rule::freestyle);
    const Position position(network->lines(), {Board(15, 15), Rule::freestyle, Colour::black, {}});
    return Evaluator(*network, scalar_kernels()).evaluate(position);
  };
  CHECK(evaluation(plain) == 2 * kPointsPerLogit);
  CHECK(evaluation(halved) == kPointsPerLogit);
  const auto first_score = [](Weights weights) {
    return Searcher(std::make_shared<Nnue>(std::move(weights)))
        .search({Board(15, 15), Rule::freestyle, Colour::black, {}}, {}, std::atomic<bool>())
        .best.at(0)
        .score;
  };
  CHECK(first_score(plain) == 2 * kPointsPerLogit);
  CHECK(first_score(halved) == 2 * kPointsPerLogit);
}

TEST_CASE("Idle units are woken without changing the play", "[train]") {
  Weights idle = Nnue().weights();
  SECTION("those that a network has grown") {
    idle = decode_weights(encode_weights(idle, kSmall));
  }
  SECTION("those of a stage that was left out") {
    drop_stage(idle, GENERATE(Stage::regions, Stage::tracks));
  }
  Weights woken = idle;
  wake_idle_units(woken, 1);
  const Report before = short_search(idle);
  const Report after = short_search(woken);
  CHECK(std::tie(after.best[0].score, after.best[0].moves) ==
        std::tie(before.best[0].score, before.best[0].moves));
}

TEST_CASE("The units that a network has grown learn only when that is asked for", "[train]") {
  const Scratch scratch;
  const auto trained = [&](Arguments arguments) {
    arguments.insert(arguments.end(),
                     {scratch.write("a.games", few_games()), "--weights",
                      scratch.write("small", encode_weights(Nnue().weights(), kSmall)), "--out",
                      scratch.path("new"), "--positions", "2048", "--batch", "64", "--rate",
                      "0.003", "--threads", "1"});
    REQUIRE(run_trainer("train", arguments).status == 0);
    return decode_weights(scratch.read("new"));
  };
  // They cost speed, so nothing wakes them unasked.
  const Weights unasked = trained({});
  CHECK_FALSE(unasked.families[0].has_tracks());
  CHECK(std::ranges::count(std::span(unasked.families[0].head.value.weights).subspan(24), 0) ==
        kHiddenSize - 24);

  // Units that nothing read have no gradient themselves, so these weights are the first to move.
  const Head head = trained({"--grow"}).families[0].head;
  CHECK(std::any_of(head.value.weights.begin() + 24, head.value.weights.end(),
                    [](int weight) { return weight != 0; }));
  CHECK(std::any_of(head.region.weights.begin() + head.region.index(24, 0),
                    head.region.weights.end(), [](int weight) { return weight != 0; }));
  const auto of_tracks = std::span(head.first.weights).last(kTrackChannels * kHiddenSize);
  CHECK(std::ranges::any_of(of_tracks, [](int weight) { return weight != 0; }));
}

TEST_CASE("A rule does not gain tracks from another that is trained with it", "[train]") {
  const Scratch scratch;
  const Weights whole = Model(1).quantised();
  Weights mixed = whole;
  drop_stage(mixed, Stage::tracks);
  copy_rule(Rule::freestyle, whole, mixed);
  REQUIRE(run_trainer("train",
                      {scratch.write("a.games", few_games()), "--weights",
                       scratch.write("mixed", encode_weights(mixed)), "--out", scratch.path("new"),
                       "--positions", "4096", "--batch", "64", "--rate", "0.01", "--threads", "1"})
              .status == 0);
  const Weights trained = decode_weights(scratch.read("new"));
  for (const Rule rule : kRules) {
    const auto network = std::make_unique<Network>(trained, rule);
    CHECK(network->has_tracks() == (rule == Rule::freestyle));
  }
}

TEST_CASE("Training one rule from scratch leaves the others their built-in weights", "[train]") {
  const Scratch scratch;
  REQUIRE(run_trainer("train", {scratch.write("a.games", few_games()), "--from-scratch", "--league",
                                "renju", "--out", scratch.path("new"), "--positions", "256"})
              .status == 0);
  Weights trained = decode_weights(scratch.read("new"));
  const Weights built_in = Nnue().weights();
  const auto is_built_in = [&] { return encode_weights(trained) == encode_weights(built_in); };
  CHECK_FALSE(is_built_in());
  copy_rule(Rule::renju, built_in, trained);
  CHECK(is_built_in());
}

TEST_CASE("A stage that is left out stays idle, and the others learn", "[train]") {
  const Scratch scratch;
  const auto trained = [&](const char* stages) {
    return run_trainer("train", {scratch.write("a.games", few_games()), "--from-scratch", "--out",
                                 scratch.path("new"), "--positions", "2048", "--batch", "64",
                                 "--threads", "1", "--without", stages});
  };
  const auto stages_left = [&](const char* stages) {
    REQUIRE(trained(stages).status == 0);
    const auto network =
        std::make_unique<Network>(decode_weights(scratch.read("new")), Rule::freestyle);
    return std::tuple(network->heads()[0].region != decltype(Head::region){},
                      network->has_tracks());
  };
  CHECK(stages_left("tracks") == std::tuple(true, false));
  CHECK(stages_left("Regions") == std::tuple(false, true));
  CHECK(stages_left("tracks, regions") == std::tuple(false, false));
  CHECK_THAT(trained("rows").err, ContainsSubstring("regions or tracks, not 'rows'"));
}

}  // namespace fivefold
