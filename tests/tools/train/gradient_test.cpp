// The float model: that it computes what the engine does, its gradients, and its steps.
#include <numeric>

#include "eval/evaluator.h"
#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/labelled_games.h"
#include "helpers/random_positions.h"
#include "helpers/scratch.h"
#include "lines/tactics.h"
#include "tools/train/muon.h"
#include "tools/train/run_trainer.h"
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

}  // namespace fivefold
