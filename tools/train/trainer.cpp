#include "tools/train/trainer.h"

#include <bit>
#include <future>
#include <sstream>

#include "eval/evaluator.h"
#include "search/score.h"
#include "support/bytes.h"

namespace fivefold {
namespace {

constexpr std::string_view kCheckpointMagic = "fivefold checkpoint";
constexpr std::uint16_t kCheckpointVersion = 2;

// A batch takes one position in so many from each game: fewer would be less alike, but each costs
// the replay of the moves in between.
constexpr int kPositionsPerSample = 3;

template <class Visit>
void for_each_stored_float(Model& model, Adam& adam, std::size_t blocks, const Visit& visit) {
  for (std::size_t i = 0; i < blocks; ++i) {
    for (Block* block : {&model.blocks()[i], &adam.moments()[i].mean, &adam.moments()[i].square}) {
      for (float& value : *block) visit(value);
    }
  }
}

// The threads and the seed only deal out the positions, so another machine can finish a run.
std::string flags_of(const TrainingPlan& plan) {
  std::ostringstream flags;
  flags << "--positions " << plan.positions << " --batch " << plan.batch << " --rate " << plan.rate
        << " --filter-rate " << plan.filter_rate << " --policy-weight " << plan.policy_weight
        << " --hindsight " << plan.hindsight << " --learn "
        << (plan.learned == Learned::all ? "all" : "rows");
  return flags.str();
}

std::string take_flags(std::string_view& bytes) {
  std::string flags(take_number<std::uint8_t>(bytes), ' ');
  for (char& letter : flags) letter = take_number<char>(bytes);
  return flags;
}

}  // namespace

Trainer::Learner::Learner(const Model& model, const TrainingPlan& plan)
    : backprop(model, static_cast<float>(plan.policy_weight), true),
      replayer(static_cast<float>(plan.hindsight)),
      gradient(model) {}

Trainer::Trainer(Model& model, const Dataset& data, const TrainingPlan& plan)
    : model_(model), data_(data), plan_(plan), adam_(model) {
  if (plan.positions == 0)
    plan_.positions = kUsualPasses * static_cast<std::int64_t>(data.training_positions());
  while (std::ssize(learners_) < plan.threads)
    learners_.push_back(std::make_unique<Learner>(model, plan));
}

Losses Trainer::step() {
  Random random(scramble(plan_.seed) + step_);
  const Rule rule = data_.rule_at(random.fraction());
  std::vector<std::future<Losses>> shares;
  for (std::size_t i = 1; i < learners_.size(); ++i) {
    shares.push_back(std::async(std::launch::async, [this, i, rule, seed = random.next()] {
      return learn_share(*learners_[i], rule, seed);
    }));
  }
  Losses losses = learn_share(*learners_[0], rule, random.next());
  Gradient& gradient = learners_[0]->gradient;
  for (std::size_t i = 1; i < learners_.size(); ++i) {
    losses += shares[i - 1].get();
    const Gradient& share = learners_[i]->gradient;
    for (const std::size_t block : share.used()) gradient.add(block, share[block]);
  }
  const auto learn = [&](BlockRange blocks, double rate) {
    adam_.step(model_, blocks, gradient, static_cast<float>(std::max(losses.positions, 1.0)),
               static_cast<float>(rate * share_of_rate()));
  };
  const auto [first, end] = phase().blocks;
  learn({first, std::min(end, model_.first_filter_block())}, plan_.rate);
  learn({model_.first_filter_block(), end}, plan_.filter_rate);
  ++step_;
  return losses;
}

Losses Trainer::learn_share(Learner& learner, Rule rule, std::uint64_t seed) const {
  Random random(seed);
  const std::vector<LabelledGame>& games = data_.training(rule);
  learner.backprop.start_batch(rule);
  for (int wanted = std::max(1, plan_.batch / plan_.threads); wanted > 0;) {
    learner.replayer.replay(
        model_.table(rule), games[random.below(static_cast<int>(games.size()))],
        [&] { return random.below(kPositionsPerSample) == 0 && wanted-- > 0; },
        [&](const Position& position, Target target) {
          learner.backprop.forward(position, target);
          learner.backprop.backward();
        });
  }
  learner.gradient.clear();
  return learner.backprop.finish_batch(learner.gradient);
}

Trainer::Phase Trainer::phase() const {
  const std::size_t blocks = model_.blocks().size();
  if (plan_.learned == Learned::all) return {0, step_count(), {0, blocks}};
  const std::int64_t fitting_steps = step_count() / 3;
  if (step_ < fitting_steps) return {0, fitting_steps, {0, kFirstRowBlock}};
  return {fitting_steps, step_count(), {kFirstRowBlock, blocks}};
}

// A short rise while the optimiser learns the gradients' sizes, then a straight fall.
double Trainer::share_of_rate() const {
  const Phase now = phase();
  const auto steps = static_cast<double>(now.end_step - now.first_step);
  const auto step = static_cast<double>(step_ - now.first_step);
  const double rise = (step + 1) / std::min(300.0, steps / 10 + 1);
  return std::min(rise, 1 - step / steps);
}

Losses Trainer::visit_held_out(Rule rule, int positions,
                               const std::function<void(const Position&, float)>& visit) {
  Learner& learner = *learners_[0];
  learner.backprop.start_batch(rule);
  // Spread over the whole data, whose files may differ in board size.
  const std::vector<LabelledGame>& games = data_.held_out(rule);
  const std::size_t stride = 1 + games.size() * 25 / positions;
  for (std::size_t i = 0; i < games.size(); i += stride) {
    learner.replayer.replay(
        model_.table(rule), games[i], [] { return true; },
        [&](const Position& position, Target target) {
          visit(position, learner.backprop.forward(position, target));
        });
  }
  return learner.backprop.finish_batch(learner.gradient);
}

Losses Trainer::validate(Rule rule, int positions) {
  return visit_held_out(rule, positions, [](const Position&, float) {});
}

double Trainer::export_error(const Weights& weights, Rule rule, int positions) {
  const auto network = std::make_unique<Network>(weights, rule);
  Evaluator evaluator(*network, available_kernels().back());
  double error = 0;
  const Losses losses = visit_held_out(rule, positions, [&](const Position& position, float logit) {
    error += std::abs(win_chance(evaluator.evaluate(position)) - 1 / (1 + std::exp(-logit)));
  });
  return error / std::max(losses.positions, 1.0);
}

std::string Trainer::checkpoint() {
  std::string bytes(kCheckpointMagic);
  append_number(bytes, kCheckpointVersion);
  const std::string flags = flags_of(plan_);
  append_number(bytes, static_cast<std::uint8_t>(flags.size()));
  bytes += flags;
  append_number(bytes, step_);
  for_each_stored_float(model_, adam_, model_.blocks().size(), [&](float value) {
    append_number(bytes, std::bit_cast<std::uint32_t>(value));
  });
  append_number(bytes, checksum(bytes));
  return bytes;
}

void Trainer::resume(std::string_view checkpoint) {
  if (!checkpoint.starts_with(kCheckpointMagic)) throw InputError("not a checkpoint");
  std::string_view rest = checkpoint.substr(kCheckpointMagic.size());
  const int version = take_number<std::uint16_t>(rest);
  if (version < 1 || version > kCheckpointVersion)
    throw InputError("a checkpoint of a later release");
  // Version 1 has neither flags nor a filter.
  const std::string flags = version == 1 ? flags_of(plan_) : take_flags(rest);
  const std::size_t blocks = version == 1 ? model_.first_filter_block() : model_.blocks().size();
  std::ranges::fill(model_.blocks(), Block{});
  step_ = take_number<std::int64_t>(rest);
  for_each_stored_float(model_, adam_, blocks, [&](float& value) {
    value = std::bit_cast<float>(take_number<std::uint32_t>(rest));
  });
  const std::uint32_t expected = checksum(checkpoint.substr(0, checkpoint.size() - rest.size()));
  if (take_number<std::uint32_t>(rest) != expected) throw InputError("the checkpoint is damaged");
  if (flags != flags_of(plan_)) {
    throw InputError("it was made with " + flags +
                     "; give those flags, or delete it to start again");
  }
}

}  // namespace fivefold
