// The flags that several of the trainer's commands share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/flags.h"
#include "support/in_order.h"
#include "tools/train/self_play.h"
#include "tools/train/trainer.h"

namespace fivefold {

constexpr std::int64_t kHuge = 1'000'000'000'000;

struct WeightsFlag {
  WeightsFlag(Flags& flags, const std::string& help);

  SharedNnue weights() const;

  std::string weights_file;
};

// The flags of every command that plays or trains.
struct CommonFlags : WeightsFlag {
  CommonFlags(Flags& flags, const std::string& weights_help);

  template <class Plan>
  Plan applied_to(Plan plan) const {
    plan.threads = threads;
    plan.seed = seed;
    return plan;
  }

  int threads = core_count();
  std::uint64_t seed = 1;
};

class TrainingFlags {
 public:
  explicit TrainingFlags(Flags& flags);

  // Throws InputError if the flags contradict each other, or the weights to start from.
  void check(bool is_trained) const;

  // A rate that was not given depends on the data, and on whether the weights are trained already.
  TrainingPlan plan_for(const Dataset& data, bool is_trained) const;

 private:
  TrainingPlan plan_;
  std::optional<double> rate_;
  std::optional<double> filter_rate_;
};

void add_league_flag(Flags& flags, const std::string& help, Leagues& leagues);
void add_play_flags(Flags& flags, PlayPlan& plan, int fewest_games = 1);
void add_labelling_flags(Flags& flags, PlayPlan& plan);
Flags::Setter nodes_instead_of_time(Allowance& allowance);
void add_clock_flags(Flags& flags, Allowance& allowance);

// The first operand, and the paths after it if `more` allows them.
std::vector<std::filesystem::path> paths_of(const Arguments& operands, std::string_view first,
                                            bool more);

}  // namespace fivefold
