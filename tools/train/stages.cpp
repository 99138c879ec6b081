#include "tools/train/stages.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <iomanip>
#include <ostream>
#include <sstream>

#include "stats/sprt.h"
#include "support/in_order.h"
#include "support/input_error.h"
#include "support/random.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/train/ablation.h"
#include "tools/train/progress.h"
#include "tools/train/tuning.h"
#include "tools/train/uncertainty.h"

namespace fivefold {
namespace {

constexpr int kValidationPositions = 30'000;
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
}

void report_rules(Trainer& trainer, const Dataset& dataset, const Weights& exported,
                  std::ostream& out) {
  for (const Rule rule : kRules) {
    if (dataset.held_out(rule).empty()) continue;
    out << "  " << rule_name(rule) << ": " << trainer.validate(rule, kValidationPositions)
        << ", export error " << std::setprecision(4)
        << trainer.export_error(exported, rule, kValidationPositions / 10) << '\n';
  }
}

// A rule without games keeps its weights, although the terms that it shares with others have moved.
void keep_unlearned(Weights& weights, const Weights& before, const Dataset& dataset,
                    Learned learned) {
  for (int i = 0; i < kFamilyCount; ++i) {
    if (dataset.training(rule_of_family(i)).empty()) weights.families[i] = before.families[i];
    if (learned != Learned::rows) continue;
    weights.families[i].head = before.families[i].head;
    weights.families[i].uncertainty = before.families[i].uncertainty;
  }
}

// The pairs of one round all start from the same values, so that they can be played at once.
void tune_a_round(Tuning& tuning, std::int64_t end, const SharedNnue& weights,
                  const PlayPlan& plan) {
  const auto seed_of = [&](std::int64_t pair) { return scramble(plan.seed) + pair; };
  const auto make_worker = [&, start = tuning] {
    auto starter = std::make_shared<Starter>(kMatchStarts, weights, plan.leagues, plan.seed);
    auto first = std::make_shared<Contestant>(weights, plan.leagues, plan.allowance);
    auto second = std::make_shared<Contestant>(weights, plan.leagues, plan.allowance);
    return [=](std::int64_t pair) {
      const std::array<Margins, 2> sides = start.sides(seed_of(pair));
      first->set_margins(sides[0]);
      second->set_margins(sides[1]);
      return play_pair(starter->start_of_game(pair), *first, *second);
    };
  };
  run_in_order(tuning.pairs(), end, plan.threads, make_worker, [&](int half_points) {
    tuning.learn(seed_of(tuning.pairs()), half_points);
    return true;
  });
}

// The candidate's results, up to the planned games or until no more are wanted.
PairCounts play_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                      const std::function<bool(const PairCounts&)>& wants_more) {
  const auto make_worker = [&] {
    auto starter = std::make_shared<Starter>(kMatchStarts, champion, plan.leagues, ~plan.seed);
    auto ours = std::make_shared<Contestant>(candidate.weights, plan.leagues, plan.allowance);
    ours->set_margins(candidate.margins);
    auto theirs = std::make_shared<Contestant>(champion, plan.leagues, plan.allowance);
    return
        [=](std::int64_t pair) { return play_pair(starter->start_of_game(pair), *ours, *theirs); };
  };
  PairCounts pairs{};
  run_in_order(0, (plan.games + 1) / 2, plan.threads, make_worker, [&](int half_points) {
    ++pairs[half_points];
    return wants_more(pairs);
  });
  return pairs;
}

std::string standing(const PairCounts& pairs) {
  const EloEstimate estimate = estimate_elo(pairs);
  std::ostringstream text;
  text << 2 * pair_total(pairs) << " games: " << std::fixed << std::setprecision(0) << estimate.elo
       << " Elo (" << estimate.low << " to " << estimate.high << ")";
  return text.str();
}

}  // namespace

void play_games(const SharedNnue& weights, const PlayPlan& plan, const std::filesystem::path& file,
                std::ostream& out) {
  GameFileWriter writer(file);
  const auto make_worker = [&] {
    auto starter = std::make_shared<Starter>(kSelfPlayStarts, weights, plan.leagues, plan.seed);
    auto player = std::make_shared<Contestant>(weights, plan.leagues, plan.allowance);
    return [&, starter, player](std::int64_t number) {
      return label_game(starter->start_of_game(number), *player, scramble(plan.seed) - number);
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
  Model model = start ? Model(start->weights()) : Model(plan.seed);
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
  if (start) keep_unlearned(weights, start->weights(), dataset, plan.learned);
  fit_uncertainty(weights, dataset, out);
  replace_file(file, encode_weights(weights));
  std::filesystem::remove(checkpoint);
}

void tune_margins(const SharedNnue& weights, const PlayPlan& plan,
                  const std::filesystem::path& file, std::ostream& out) {
  constexpr std::int64_t kPairsInRound = 64;
  if (!std::filesystem::exists(file)) replace_file(file, Tuning().text());
  Tuning tuning = read_tuning(file);
  const std::int64_t pairs = (plan.games + 1) / 2;
  Progress progress(tuning.pairs(), pairs, std::chrono::seconds(30));
  while (tuning.pairs() < pairs) {
    tune_a_round(tuning, std::min(pairs, tuning.pairs() + kPairsInRound), weights, plan);
    replace_file(file, tuning.text());
    tuning = read_tuning(file);  // rounded as a resumed run would find it
    if (!progress.is_due()) continue;
    out << 2 * tuning.pairs() << " of " << plan.games << " games, "
        << progress.time_left(tuning.pairs()) << std::endl;
  }
}

bool wins_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                std::ostream& out) {
  const Sprt test = {.elo0 = 0, .elo1 = 20};
  Progress progress(0, (plan.games + 1) / 2, std::chrono::seconds(30));
  const PairCounts result = play_match(candidate, champion, plan, [&](const PairCounts& pairs) {
    if (progress.is_due()) {
      out << standing(pairs) << ", at most " << progress.time_left(pair_total(pairs)) << std::endl;
    }
    return test.decide(pairs) == Sprt::Decision::open;
  });
  out << standing(result) << std::endl;
  return test.decide(result) == Sprt::Decision::accept_h1;
}

void measure_worth(const std::vector<std::string>& techniques, const SharedNnue& weights,
                   const PlayPlan& plan, std::ostream& out) {
  // First, so that a mistyped name is refused before any game.
  std::vector<Margins> margins(techniques.size());
  std::ranges::transform(techniques, margins.begin(), margins_without);
  for (std::size_t i = 0; i < techniques.size(); ++i) {
    out << "without " << techniques[i] << ", " << std::flush;
    const PairCounts pairs =
        play_match({weights, margins[i]}, weights, plan, [](const PairCounts&) { return true; });
    out << standing(pairs) << std::endl;
  }
}

}  // namespace fivefold
