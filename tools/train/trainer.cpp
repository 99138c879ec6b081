#include "tools/train/trainer.h"

#include <cmath>
#include <future>
#include <sstream>

#include "eval/evaluator.h"
#include "lines/tactics.h"
#include "search/score.h"
#include "support/input_error.h"
#include "tools/train/checkpoint.h"
#include "tools/train/muon.h"

namespace fivefold {
namespace {

// The threads and the seed only deal out the positions, so another machine can finish a run.
std::string flags_of(const TrainingPlan& plan) {
  std::ostringstream flags;
  flags << "--positions " << plan.positions << " --batch " << plan.batch << " --rate " << plan.rate
        << " --filter-rate " << plan.filter_rate << " --policy-weight " << plan.policy_weight
        << " --hindsight " << plan.hindsight << " --learn "
        << (plan.learned == Learned::all ? "all" : "rows");
  return flags.str();
}

// In logits, among the legal replies.
double shortfall_of(CellId move, const Position& position, Evaluator& evaluator) {
  if (move == kNoCell) return 0;
  std::vector<RatedMove> moves(kMaxCells);
  moves.resize(evaluator.rate_moves(position, find_replies(position).cells, moves.data()));
  std::erase_if(moves, [&](RatedMove rated) { return position.is_forbidden(rated.cell()); });
  const int shortfall =
      best_rating(moves) - std::ranges::find(moves, move, &RatedMove::cell)->rating();
  return static_cast<double>(shortfall) / kRatingPerLogit;
}

}  // namespace

double safe_rate(const Dataset& data, std::int64_t positions) {
  constexpr double kLabelsForFullRate = 40e6;
  constexpr std::int64_t kPassesToLearn = 3;
  auto labels = static_cast<std::int64_t>(data.training_positions());
  if (positions != 0) labels = std::min(labels, positions / kPassesToLearn);
  const auto rules = std::ranges::count_if(kRules, [&](Rule rule) { return data.teaches(rule); });
  // Rules that learn together share most of their terms, so each gains from the others' labels.
  const double for_each_rule = static_cast<double>(labels) / std::sqrt(static_cast<double>(rules));
  return kFullRate * std::min(1.0, for_each_rule / kLabelsForFullRate);
}

Trainer::Learner::Learner(const Model& model, const TrainingPlan& plan)
    : backprop(model, static_cast<float>(plan.policy_weight), true),
      replayer(static_cast<float>(plan.hindsight)),
      gradient(model) {}

Trainer::Trainer(Model& model, const Dataset& data, const TrainingPlan& plan)
    : model_(model), data_(data), plan_(plan), dealer_(data, plan.batch, plan.seed), adam_(model) {
  if (plan.positions == 0)
    plan_.positions = kUsualPasses * static_cast<std::int64_t>(data.training_positions());
  while (std::ssize(learners_) < plan.threads)
    learners_.push_back(std::make_unique<Learner>(model, plan));
}

Losses Trainer::step() {
  const Dealer::Batch batch = dealer_.batch_at(step_);
  std::vector<std::future<Losses>> shares;
  for (std::size_t i = 1; i < learners_.size(); ++i) {
    shares.push_back(std::async(std::launch::async, &Trainer::learn_share, this, i, batch));
  }
  Losses losses = learn_share(0, batch);
  Gradient& gradient = learners_[0]->gradient;
  for (std::size_t i = 1; i < learners_.size(); ++i) {
    losses += shares[i - 1].get();
    const Gradient& share = learners_[i]->gradient;
    for (const std::size_t block : share.used()) gradient.add(block, share[block]);
  }
  update_model(gradient, losses.positions);
  ++step_;
  return losses;
}

Losses Trainer::learn_share(std::size_t learner, Dealer::Batch batch) const {
  Learner& own = *learners_[learner];
  own.backprop.start_batch(batch.rule);
  for (std::uint64_t i = batch.first + learner; i < batch.end; i += learners_.size()) {
    const LabelledGame game = data_.training(batch.rule)[dealer_.game_of_deal(batch.rule, i)];
    own.replayer.replay(model_.table(batch.rule), game,
                        [&](const Position& position, Target target) {
                          own.backprop.forward(position, target);
                          own.backprop.backward();
                        });
  }
  own.gradient.clear();
  return own.backprop.finish_batch(own.gradient);
}

void Trainer::update_model(const Gradient& gradient, double positions) {
  const auto learn = [&](BlockRange blocks, double rate) {
    adam_.step(model_, blocks, gradient, static_cast<float>(std::max(positions, 1.0)),
               static_cast<float>(rate * share_of_rate()));
  };
  learn({kFirstRowBlock, model_.first_filter_block()}, plan_.rate);
  learn({model_.first_filter_block(), model_.blocks().size()}, plan_.filter_rate);
  if (plan_.learned == Learned::rows) return;
  for (std::size_t term = 1; term < kFirstRowBlock; term += kHeadBlocks) {
    if (!gradient.uses(term)) continue;
    // Adam moves the biases, and keeps the momentum with which Muon moves the rest.
    const FloatHead before = model_.head_term(term);
    learn({term, term + kHeadBlocks}, plan_.rate);
    FloatHead head = model_.head_term(term);
    take_muon_step(head, before,
                   head_of_blocks([&](std::size_t i) { return adam_.moments()[term + i].mean; }),
                   static_cast<float>(plan_.rate * share_of_rate()));
    model_.set_head_term(term, head);
  }
}

// A short rise while the optimiser learns the gradients' sizes, then a straight fall.
double Trainer::share_of_rate() const {
  const auto steps = static_cast<double>(step_count());
  const auto step = static_cast<double>(step_);
  const double rise = (step + 1) / std::min(300.0, steps / 10 + 1);
  return std::min(rise, 1 - step / steps);
}

Losses Trainer::visit_held_out(Rule rule, int positions,
                               const std::function<void(const Position&, float)>& visit) {
  Learner& learner = *learners_[0];
  learner.backprop.start_batch(rule);
  learner.replayer.replay_sample(model_.table(rule), data_.held_out(rule), positions,
                                 [&](const Position& position, Target target) {
                                   visit(position, learner.backprop.forward(position, target));
                                 });
  return learner.backprop.finish_batch(learner.gradient);
}

Losses Trainer::validate(Rule rule, int positions) {
  return visit_held_out(rule, positions, [](const Position&, float) {});
}

ExportError Trainer::export_error(const Weights& weights, Rule rule, int positions) {
  const auto network = std::make_unique<Network>(weights, rule);
  Evaluator evaluator(*network, available_kernels().back());
  ExportError sum;
  const Losses losses = visit_held_out(rule, positions, [&](const Position& position, float logit) {
    const Score score = network->scale().calibrated(evaluator.evaluate(position));
    sum.win_chance += std::abs(win_chance(score) - 1 / (1 + std::exp(-logit)));
    sum.logits += shortfall_of(learners_[0]->backprop.favourite(), position, evaluator);
  });
  return {sum.win_chance / std::max(losses.positions, 1.0),
          sum.logits / std::max(losses.choices, 1.0)};
}

std::string Trainer::checkpoint() const {
  return encode_checkpoint({flags_of(plan_), step_}, model_, adam_);
}

void Trainer::resume(std::string_view checkpoint) {
  const RunState run = decode_checkpoint(checkpoint, model_, adam_);
  if (!run.flags.empty() && run.flags != flags_of(plan_)) {
    throw InputError("it was made with " + run.flags +
                     "; give those flags, or delete it to start again");
  }
  step_ = run.step;
}

}  // namespace fivefold
