#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "tools/train/adam.h"
#include "tools/train/backprop.h"
#include "tools/train/dataset.h"

namespace fivefold {

// With `rows`, the heads are first fitted to the labels and then stand still while the rows learn.
// They take up the labels' own scale and bias, which would otherwise bend the rows, and are meant
// to be thrown away afterwards.
enum class Learned : std::uint8_t { all, rows };

constexpr int kUsualPasses = 6;

struct TrainingPlan {
  std::int64_t positions = 20'000'000;  // repeats included; 0 for kUsualPasses over the data
  int batch = 2048;
  double rate = 0.003;         // the highest; it falls to nothing by the end
  double filter_rate = 0.002;  // the same for the filter, whose few taps learn from every position
  double policy_weight = 0.2;
  double hindsight = 0.6;
  Learned learned = Learned::all;
  int threads = 1;
  std::uint64_t seed = 1;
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

  // The mean difference in win chance between the model and the engine with these weights.
  double export_error(const Weights& weights, Rule rule, int positions);

  // A checkpoint holds the plan but for its threads and seed, the step, the model and the
  // optimiser. Resuming throws InputError if it is damaged, or was made with another plan.
  std::string checkpoint();
  void resume(std::string_view checkpoint);

 private:
  struct Learner {
    Learner(const Model& model, const TrainingPlan& plan);

    Backprop backprop;
    Replayer replayer;
    Gradient gradient;
  };

  // A run of steps with its own rise and fall of the rate.
  struct Phase {
    std::int64_t first_step = 0;
    std::int64_t end_step = 0;
    BlockRange blocks;
  };

  Losses learn_share(Learner& learner, Rule rule, std::uint64_t seed) const;
  Losses visit_held_out(Rule rule, int positions,
                        const std::function<void(const Position&, float)>& visit);
  Phase phase() const;
  double share_of_rate() const;

  Model& model_;
  const Dataset& data_;
  TrainingPlan plan_;
  Adam adam_;
  std::vector<std::unique_ptr<Learner>> learners_;
  std::int64_t step_ = 0;
};

}  // namespace fivefold
