#include "tools/train/stages.h"

#include <chrono>
#include <iomanip>
#include <ostream>

#include "stats/sprt.h"
#include "support/input_error.h"
#include "support/random.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/train/in_order.h"
#include "tools/train/self_play.h"

namespace fivefold {
namespace {

constexpr int kValidationPositions = 30'000;
constexpr std::size_t kMaxCheckpointBytes = std::size_t{256} << 20;

// Says when a line of progress is due, and how fast the work has gone.
class Ticker {
 public:
  explicit Ticker(std::chrono::seconds interval) : interval_(interval) {}

  bool is_due() {
    if (Clock::now() - latest_ < interval_) return false;
    latest_ = Clock::now();
    return true;
  }
  std::int64_t per_second(double count) const {
    return std::llround(count / std::chrono::duration<double>(Clock::now() - start_).count());
  }

 private:
  std::chrono::seconds interval_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point latest_ = start_;
};

std::ostream& operator<<(std::ostream& out, const Losses& losses) {
  const double choices = std::max(losses.choices, 1.0);
  return out << std::fixed << std::setprecision(4) << "value loss "
             << losses.value / std::max(losses.positions, 1.0) << ", policy loss "
             << losses.policy / choices << ", best move first " << std::setprecision(1)
             << 100 * losses.hits / choices << '%';
}

Losses validate_all(Trainer& trainer) {
  constexpr int kPositionsEach = kValidationPositions / static_cast<int>(kRules.size());
  Losses losses;
  for (const Rule rule : kRules) losses += trainer.validate(rule, kPositionsEach);
  return losses;
}

void resume_from(const std::filesystem::path& checkpoint, Trainer& trainer) {
  const std::string bytes = read_file(checkpoint, kMaxCheckpointBytes);
  try {
    trainer.resume(bytes);
  } catch (const InputError& error) {
    throw InputError(to_string(checkpoint) + ": " + error.what());
  }
}

void run_steps(Trainer& trainer, const std::filesystem::path& checkpoint, std::ostream& out) {
  Ticker ticker(std::chrono::seconds(60));
  double positions = 0;
  while (trainer.steps_done() < trainer.step_count()) {
    positions += trainer.step().positions;
    if (!ticker.is_due()) continue;
    replace_file(checkpoint, trainer.checkpoint());
    out << "step " << trainer.steps_done() << " of " << trainer.step_count() << ", "
        << ticker.per_second(positions) << " positions/s: " << validate_all(trainer) << std::endl;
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

int half_points_of(Colour colour, const LabelledGame& game) {
  return !game.winner ? 1 : game.winner == colour ? 2 : 0;
}

}  // namespace

void play_games(const SharedNnue& weights, const PlayPlan& plan, const std::filesystem::path& file,
                std::ostream& out) {
  constexpr double kExploration = 0.1;
  GameFileWriter writer(file);
  const auto make_worker = [&] {
    return [&, starter = std::make_unique<Starter>(weights, plan.seed),
            player = std::make_unique<Contestant>(weights, plan.nodes)](std::int64_t number) {
      return play_out(starter->start_of_game(number), {player.get(), player.get()}, kExploration,
                      scramble(plan.seed) - number);
    };
  };
  Ticker ticker(std::chrono::seconds(30));
  double moves = 0;
  const auto report = [&] {
    out << writer.game_count() << " of " << plan.games << " games, " << ticker.per_second(moves)
        << " moves/s" << std::endl;
  };
  run_in_order(static_cast<std::int64_t>(writer.game_count()), plan.games, plan.threads,
               make_worker, [&](const LabelledGame& game) {
                 writer.append(game);
                 moves += static_cast<double>(game.moves.size());
                 if (ticker.is_due()) report();
                 return true;
               });
  report();
}

void train_weights(const SharedNnue& start, const std::vector<std::filesystem::path>& data,
                   const TrainingPlan& plan, const std::filesystem::path& file, std::ostream& out) {
  if (!start && plan.learned == Learned::rows) {
    throw InputError("--learn rows needs weights to start from");
  }
  const Dataset dataset(data);
  Model model = start ? Model(start->weights()) : Model(plan.seed);
  Trainer trainer(model, dataset, plan);
  const std::filesystem::path checkpoint = std::filesystem::path(file) += ".checkpoint";
  if (std::filesystem::exists(checkpoint)) resume_from(checkpoint, trainer);
  // Also finds an unwritable folder before the work is done.
  replace_file(checkpoint, trainer.checkpoint());

  out << dataset.training_positions() << " positions; the losses are on held-out games\n"
      << "before: " << validate_all(trainer) << std::endl;
  run_steps(trainer, checkpoint, out);
  out << "after: " << validate_all(trainer) << '\n';

  Weights weights = model.quantised();
  report_rules(trainer, dataset, weights, out);
  if (plan.learned == Learned::rows) {
    const Weights before = start->weights();
    for (int i = 0; i < kFamilyCount; ++i) weights.families[i].head = before.families[i].head;
  }
  replace_file(file, encode_weights(weights));
  std::filesystem::remove(checkpoint);
}

bool wins_match(const SharedNnue& candidate, const SharedNnue& champion, const PlayPlan& plan,
                std::ostream& out) {
  const auto make_worker = [&] {
    return [starter = std::make_unique<Starter>(champion, ~plan.seed),
            ours = std::make_unique<Contestant>(candidate, plan.nodes),
            theirs = std::make_unique<Contestant>(champion, plan.nodes)](std::int64_t pair) {
      const Game start = starter->start_of_game(pair);
      return half_points_of(Colour::black, play_out(start, {ours.get(), theirs.get()}, 0, 0)) +
             half_points_of(Colour::white, play_out(start, {theirs.get(), ours.get()}, 0, 0));
    };
  };
  const Sprt test = {.elo0 = 0, .elo1 = 20};
  PairCounts pairs{};
  const auto report = [&] {
    const EloEstimate estimate = estimate_elo(pairs);
    out << 2 * pair_total(pairs) << " games: " << std::fixed << std::setprecision(0) << estimate.elo
        << " Elo (" << estimate.low << " to " << estimate.high << ")" << std::endl;
  };
  Ticker ticker(std::chrono::seconds(30));
  run_in_order(0, (plan.games + 1) / 2, plan.threads, make_worker, [&](int half_points) {
    ++pairs[half_points];
    if (ticker.is_due()) report();
    return test.decide(pairs) == Sprt::Decision::open;
  });
  report();
  return test.decide(pairs) == Sprt::Decision::accept_h1;
}

}  // namespace fivefold
