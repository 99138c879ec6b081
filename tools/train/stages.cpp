#include "tools/train/stages.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <iomanip>
#include <ostream>

#include "support/in_order.h"
#include "support/input_error.h"
#include "support/random.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/train/idle_units.h"
#include "tools/train/progress.h"
#include "tools/train/scale.h"
#include "tools/train/uncertainty.h"

namespace fivefold {
namespace {

constexpr int kValidationPositions = 100'000;
constexpr std::size_t kMaxCheckpointBytes = std::size_t{256} << 20;

std::ostream& operator<<(std::ostream& out, const Losses& losses) {
  if (losses.positions == 0) return out << "too few games to hold one out";
  const double choices = std::max(losses.choices, 1.0);
  return out << std::fixed << std::setprecision(4) << "value loss "
             << losses.value / losses.positions << ", policy loss " << losses.policy / choices
             << ", best move first " << std::setprecision(1) << 100 * losses.hits / choices << '%';
}

Losses validate_all(Trainer& trainer) {
  constexpr int kPositionsEach = kValidationPositions / static_cast<int>(kRules.size());
  Losses losses;
  for (const Rule rule : kRules) losses += trainer.validate(rule, kPositionsEach);
  return losses;
}

void resume_from(const std::filesystem::path& checkpoint, Trainer& trainer, std::ostream& out) {
  const std::string bytes = read_file(checkpoint, kMaxCheckpointBytes);
  try {
    trainer.resume(bytes);
  } catch (const InputError& error) {
    throw InputError(to_string(checkpoint) + ": " + error.what());
  }
  out << "going on from step " << trainer.steps_done() << " with the weights in "
      << to_string(checkpoint) << "; delete it to start again\n";
}

void run_steps(Trainer& trainer, const std::filesystem::path& checkpoint, std::ostream& out) {
  Progress progress(trainer.steps_done(), trainer.step_count(), std::chrono::seconds(60));
  double positions = 0;
  while (trainer.steps_done() < trainer.step_count()) {
    positions += trainer.step().positions;
    if (!progress.is_due()) continue;
    replace_file(checkpoint, trainer.checkpoint());
    out << "step " << trainer.steps_done() << " of " << trainer.step_count() << ", "
        << progress.per_second(positions) << " positions/s, "
        << progress.time_left(trainer.steps_done()) << ": " << validate_all(trainer) << std::endl;
  }
  out << "done, at " << progress.per_second(positions) << " positions/s\n";
}

void report_rules(Trainer& trainer, const Dataset& dataset, const Weights& exported,
                  std::ostream& out) {
  for (const Rule rule : kRules) {
    if (dataset.held_out(rule).empty()) continue;
    const ExportError error = trainer.export_error(exported, rule, kValidationPositions / 10);
    out << "  " << rule_name(rule) << ": " << trainer.validate(rule, kValidationPositions)
        << ", export error " << std::setprecision(4) << error.win_chance << " in win chance and "
        << error.logits << " logits in ratings\n";
  }
}

Model model_from(const SharedNnue& start, const TrainingPlan& plan) {
  if (!start && plan.dropped.empty()) return Model(plan.seed);
  Weights weights = start ? start->weights() : Model(plan.seed).quantised();
  if (plan.grows) wake_idle_units(weights, plan.seed);
  for (const Stage stage : plan.dropped) drop_stage(weights, stage);
  return Model(weights);
}

// It is not in the model, and there may be too few games to fit it again.
void keep_calibration(Weights& weights, const Weights& before) {
  weights.scales = before.scales;
  for (int i = 0; i < kFamilyCount; ++i) {
    weights.families[i].uncertainty = before.families[i].uncertainty;
  }
}

// A rule that was not taught keeps its weights, although the terms that it shares have moved.
void keep_unlearned(Weights& weights, const Weights& before, const Dataset& dataset,
                    std::ostream& out) {
  for (const Rule rule : kRules) {
    if (dataset.teaches(rule)) continue;
    copy_rule(rule, before, weights);
    if (dataset.training(rule).empty()) continue;
    out << rule_name(rule) << " has under 2% of the labels, so it keeps its weights\n";
  }
}

// A checkpoint of version 2 with `--learn rows` holds heads that only served to train the rows.
void keep_heads(Weights& weights, const Weights& before) {
  for (int i = 0; i < kFamilyCount; ++i) weights.families[i].head = before.families[i].head;
}

// The pairs of one round all start from the same values, so that they can be played at once.
void tune_a_round(Tuning& tuning, std::int64_t end, const SharedNnue& weights, const PlayPlan& plan,
                  const Selection& chosen, const std::function<void()>& after_pair) {
  const auto push_of = [&](std::int64_t pair) {
    return Tuning::push_for(scramble(plan.seed) + pair, chosen);
  };
  const auto make_worker = [&, start = tuning] {
    return [=, match = std::make_shared<MarginsMatch>(weights, plan)](std::int64_t pair) {
      return match->play(pair, start.sides(push_of(pair)));
    };
  };
  run_in_order(tuning.pairs(), end, plan.threads, make_worker, [&](int half_points) {
    tuning.learn(push_of(tuning.pairs()), half_points);
    after_pair();
    return true;
  });
}

}  // namespace

void play_games(const SharedNnue& weights, const PlayPlan& plan, const std::filesystem::path& file,
                std::ostream& out) {
  GameFileWriter writer(file);
  const auto make_worker = [&] {
    auto starter = std::make_shared<Starter>(kSelfPlayStarts, weights, plan.leagues, plan.seed);
    auto player = std::make_shared<Contestant>(weights, plan.leagues, plan.allowance);
    return [&, starter, player](std::int64_t number) {
      return label_game(starter->start_of_game(number), *player, plan.exploration,
                        scramble(plan.seed) - number);
    };
  };
  const auto games = [&] { return static_cast<std::int64_t>(writer.game_count()); };
  Progress progress(games(), plan.games, std::chrono::seconds(30));
  double labels = 0;
  const auto report = [&] {
    out << games() << " of " << plan.games << " games, " << progress.per_second(labels)
        << " labels/s, " << progress.time_left(games()) << std::endl;
  };
  run_in_order(games(), plan.games, plan.threads, make_worker, [&](const LabelledGame& game) {
    writer.append(game);
    labels += static_cast<double>(std::ranges::count_if(game.moves, &LabelledMove::has_label));
    if (progress.is_due()) report();
    return true;
  });
  report();
}

void train_weights(const SharedNnue& start, const Dataset& dataset, const TrainingPlan& plan,
                   const std::filesystem::path& file, std::ostream& out) {
  Model model = model_from(start, plan);
  const Weights initial = model.quantised();
  Trainer trainer(model, dataset, plan);
  const std::filesystem::path checkpoint = std::filesystem::path(file) += ".checkpoint";
  if (std::filesystem::exists(checkpoint)) resume_from(checkpoint, trainer, out);
  // Also finds an unwritable folder before the work is done.
  replace_file(checkpoint, trainer.checkpoint());

  out << dataset.training_positions() << " positions; the losses are on held-out games\n"
      << "before: " << validate_all(trainer) << std::endl;
  run_steps(trainer, checkpoint, out);
  out << "after: " << validate_all(trainer) << '\n';

  Weights weights = model.quantised();
  report_rules(trainer, dataset, weights, out);
  if (plan.learned == Learned::rows) keep_heads(weights, initial);
  if (start) keep_calibration(weights, start->weights());
  keep_unlearned(weights, (start ? start : built_in_nnue())->weights(), dataset, out);
  calibrate(weights, dataset, out);
  replace_file(file, encode_weights(weights));
  std::filesystem::remove(checkpoint);
}

void calibrate(Weights& weights, const Dataset& dataset, std::ostream& out) {
  fit_scale(weights, dataset, out);
  fit_uncertainty(weights, dataset, out);
}

void tune_margins(const SharedNnue& weights, const PlayPlan& plan, const Selection& chosen,
                  const std::filesystem::path& file, std::ostream& out) {
  constexpr std::int64_t kPairsInRound = 64;
  if (!std::filesystem::exists(file)) replace_file(file, Tuning().text());
  Tuning tuning = read_tuning(file);
  const std::int64_t pairs = (plan.games + 1) / 2;
  Progress progress(tuning.pairs(), pairs, std::chrono::seconds(30));
  // At a long clock a round takes hours, which an interruption must not lose.
  const auto save_if_due = [&] {
    if (!progress.is_due()) return;
    replace_file(file, tuning.text());
    out << 2 * tuning.pairs() << " of " << plan.games << " games, "
        << progress.time_left(tuning.pairs()) << std::endl;
  };
  while (tuning.pairs() < pairs) {
    const std::int64_t end = std::min(pairs, tuning.pairs() + kPairsInRound);
    tune_a_round(tuning, end, weights, plan, chosen, save_if_due);
    replace_file(file, tuning.text());
    tuning = read_tuning(file);  // rounded as a resumed run would find it
  }
}

}  // namespace fivefold
