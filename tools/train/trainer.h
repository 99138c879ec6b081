#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "tools/train/adam.h"
#include "tools/train/backprop.h"
#include "tools/train/dealer.h"
#include "tools/train/idle_units.h"
#include "tools/train/replayer.h"

namespace fivefold {

// With `rows`, the layers after the cells stand still.
enum class Learned : std::uint8_t { all, rows };

constexpr int kUsualPasses = 4;

// The rate for random weights, and the most that trained ones get unless it is asked for.
constexpr double kFullRate = 0.004;

struct TrainingPlan {
  std::int64_t positions = 0;  // repeats included; 0 for kUsualPasses over the data
  int batch = 4096;
  double rate = kFullRate;  // the highest; it falls to nothing by the end
  // The same for taps, gates and crossings, which learn from every position.
  double filter_rate = 0.003;
  double policy_weight = 0.12;
  double hindsight = 0.75;
  Learned learned = Learned::all;
  bool grows = false;  // the units that the weights lack start to learn
  std::vector<Stage> dropped{};
  int threads = 1;
  std::uint64_t seed = 1;
};

// The rate at which trained weights forget no more than a run can teach them again.
// `positions` are those of TrainingPlan.
double safe_rate(const Dataset& data, std::int64_t positions);

// How far the engine with exported weights is from the model, on average.
struct ExportError {
  double win_chance = 0;
  double logits = 0;  // by which it rates the model's favourite move below its own
};

// Teaches a model batch by batch. A run is the same whether or not it was resumed on the way.
class Trainer {
 public:
  Trainer(Model& model, const Dataset& data, const TrainingPlan& plan);

  std::int64_t steps_done() const { return step_; }
  std::int64_t step_count() const { return (plan_.positions + plan_.batch - 1) / plan_.batch; }

  Losses step();

  // On at most about so many held-out positions.
  Losses validate(Rule rule, int positions);

  ExportError export_error(const Weights& weights, Rule rule, int positions);

  // A checkpoint holds the plan but for its threads and seed, the step, the model and the
  // optimiser. Resuming must come before any step. It throws InputError if the checkpoint is
  // damaged, or was made with another plan.
  std::string checkpoint() const;
  void resume(std::string_view checkpoint);

 private:
  struct Learner {
    Learner(const Model& model, const TrainingPlan& plan);

    Backprop backprop;
    Replayer replayer;
    Gradient gradient;
  };

  Losses learn_share(std::size_t learner, Dealer::Batch batch) const;
  void update_model(const Gradient& gradient, double positions);
  Losses visit_held_out(Rule rule, int positions,
                        const std::function<void(const Position&, float)>& visit);
  double share_of_rate() const;

  Model& model_;
  const Dataset& data_;
  TrainingPlan plan_;
  Dealer dealer_;
  Adam adam_;
  std::vector<std::unique_ptr<Learner>> learners_;
  std::int64_t step_ = 0;
};

}  // namespace fivefold
