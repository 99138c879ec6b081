#include "tools/train/plan_flags.h"

#include <algorithm>

#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

Learned parse_learned(const std::string& text) {
  const std::string word = to_lower(text);
  if (word == "all") return Learned::all;
  if (word == "rows") return Learned::rows;
  throw InputError("expected all or rows, not " + quote(text));
}

Stage parse_stage(std::string_view text) {
  const std::string word = to_lower(trim(text));
  if (word == "regions") return Stage::regions;
  if (word == "tracks") return Stage::tracks;
  throw InputError("expected regions or tracks, not " + quote(text));
}

}  // namespace

WeightsFlag::WeightsFlag(Flags& flags, const std::string& help) {
  flags.add_text("--weights FILE", help + " (default: the built-in ones)", weights_file);
}

SharedNnue WeightsFlag::weights() const {
  return weights_file.empty() ? built_in_nnue() : read_nnue(to_path(weights_file));
}

CommonFlags::CommonFlags(Flags& flags, const std::string& weights_help)
    : WeightsFlag(flags, weights_help) {
  flags.add_integer("--threads N", "threads", threads, 1, 256);
  flags.add_integer("--seed N", "fixes the random choices", seed, 0, kHuge);
}

TrainingFlags::TrainingFlags(Flags& flags) {
  flags.add_integer("--positions N",
                    "positions to learn from, repeats included (default: " +
                        std::to_string(kUsualPasses) + " times the data)",
                    plan_.positions, 1, kHuge);
  flags.add_integer("--batch N", "positions a step", plan_.batch, 1, 1 << 20);
  flags.add("--rate X",
            "the highest learning rate (default: 0.004 for random weights, and for trained ones "
            "0.0001 for each million labels, divided by the square root of the number of rules, "
            "at most 0.004)",
            [this](const std::string& text) { rate_ = real_in_range(text, 0, 1); });
  flags.add("--filter-rate X",
            "the same for the filter, the gates and the crossings (default: the rate, up to "
            "0.003)",
            [this](const std::string& text) { filter_rate_ = real_in_range(text, 0, 1); });
  flags.add_real("--policy-weight X", "the policy's loss against the value's", plan_.policy_weight,
                 0, 100);
  flags.add_real("--hindsight X", "the share of later scores in a position's target",
                 plan_.hindsight, 0, 1);
  flags.add("--learn WHAT", "all, or rows, which keeps the layers after the cells (default: all)",
            [this](const std::string& text) { plan_.learned = parse_learned(text); });
  flags.add_switch("--grow",
                   "also train the units that the weights lack, which costs speed and needs "
                   "millions of labels",
                   plan_.grows);
  flags.add("--without STAGES",
            "leave out regions, tracks or both, with a comma between, to see what they are worth",
            [this](const std::string& text) {
              for (const auto word : split(text, ',')) plan_.dropped.push_back(parse_stage(word));
            });
}

void TrainingFlags::check(bool is_trained) const {
  if (plan_.learned == Learned::all) return;
  if (!is_trained) throw InputError("--learn rows needs weights to start from");
  if (plan_.grows)
    throw InputError("--grow needs --learn all, or no layer would read the new units");
}

TrainingPlan TrainingFlags::plan_for(const Dataset& data, bool is_trained) const {
  TrainingPlan plan = plan_;
  plan.rate = rate_.value_or(is_trained ? safe_rate(data, plan.positions) : kFullRate);
  plan.filter_rate = filter_rate_.value_or(std::min(plan.rate, plan_.filter_rate));
  return plan;
}

void add_league_flag(Flags& flags, const std::string& help, Leagues& leagues) {
  flags.add("--league NAMES", std::string(kLeagueNames) + ", with commas between several, " + help,
            [&leagues](const std::string& names) { leagues = parse_leagues(names); });
}

void add_play_flags(Flags& flags, PlayPlan& plan, int fewest_games) {
  flags.add_integer("--games N", "games to play", plan.games, fewest_games, kHuge);
  add_league_flag(flags, "which are played in turn (default: all)", plan.leagues);
}

void add_labelling_flags(Flags& flags, PlayPlan& plan) {
  flags.add_integer("--nodes N", "nodes a move", plan.allowance.nodes, 1, kHuge);
  flags.add_real("--explore X", "the share of moves that are drawn by their ratings",
                 plan.exploration, 0, 1);
}

Flags::Setter nodes_instead_of_time(Allowance& allowance) {
  return [&allowance](const std::string& text) {
    allowance = {.nodes = static_cast<std::uint64_t>(integer_in_range(text, 1, kHuge))};
  };
}

void add_clock_flags(Flags& flags, Allowance& allowance) {
  flags.add_integer("--move-ms N",
                    "milliseconds a move; 0 for " + std::to_string(allowance.nodes) + " nodes",
                    allowance.milliseconds, 0, 3'600'000);
  flags.add("--nodes N", "nodes a move instead, which repeats exactly but ignores speed",
            nodes_instead_of_time(allowance));
  flags.add_integer("--game-ms N", "milliseconds a game for each side instead, so that pace counts",
                    allowance.game_milliseconds, 0, 36'000'000);
}

std::vector<std::filesystem::path> paths_of(const Arguments& operands, std::string_view first,
                                            bool more) {
  if (operands.empty() || (operands.size() > 1 && !more)) {
    throw InputError("expected one " + std::string(first) + "; see --help");
  }
  std::vector<std::filesystem::path> paths(operands.size());
  std::transform(operands.begin(), operands.end(), paths.begin(), to_path);
  return paths;
}

}  // namespace fivefold
