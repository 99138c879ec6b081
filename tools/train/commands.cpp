#include "tools/train/commands.h"

#include <algorithm>
#include <ostream>
#include <span>

#include "support/in_order.h"
#include "support/input_error.h"
#include "support/random.h"
#include "support/text.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/train/ablation.h"
#include "tools/train/stages.h"
#include "tools/train/tuning.h"
#include "tools/train/uncertainty.h"

namespace fivefold {
namespace {

constexpr std::int64_t kHuge = 1'000'000'000'000;

PlayPlan usual_match() {
  return {.games = 4000, .allowance = {.nodes = 3000}};
}

struct WeightsFlag {
  WeightsFlag(Flags& flags, const std::string& help) {
    flags.add_text("--weights FILE", help + " (default: the built-in ones)", weights_file);
  }

  SharedNnue weights() const {
    return weights_file.empty() ? built_in_nnue() : read_nnue(to_path(weights_file));
  }

  std::string weights_file;
};

// The flags of every command that plays or trains.
struct CommonFlags : WeightsFlag {
  CommonFlags(Flags& flags, const std::string& weights_help) : WeightsFlag(flags, weights_help) {
    flags.add_integer("--threads N", "threads", threads, 1, 256);
    flags.add_integer("--seed N", "fixes the random choices", seed, 0, kHuge);
  }

  template <class Plan>
  Plan applied_to(Plan plan) const {
    plan.threads = threads;
    plan.seed = seed;
    return plan;
  }

  int threads = core_count();
  std::uint64_t seed = 1;
};

void add_play_flags(Flags& flags, PlayPlan& plan, int fewest_games = 1) {
  flags.add_integer("--games N", "games to play", plan.games, fewest_games, kHuge);
  flags.add_integer("--nodes N", "nodes a move", plan.allowance.nodes, 1, kHuge);
  flags.add("--league NAMES",
            std::string(kLeagueNames) + ", with commas between several (default: all)",
            [&plan](const std::string& names) { plan.leagues = parse_leagues(names); });
}

void add_time_flag(Flags& flags, Allowance& allowance) {
  flags.add_integer("--move-ms N", "milliseconds a move instead, so that speed counts; 0 for nodes",
                    allowance.milliseconds, 0, 3'600'000);
}

Learned parse_learned(const std::string& text) {
  const std::string word = to_lower(text);
  if (word == "all") return Learned::all;
  if (word == "rows") return Learned::rows;
  throw InputError("expected all or rows, not " + quote(text));
}

void add_training_flags(Flags& flags, TrainingPlan& plan) {
  std::string positions_help = "positions to learn from, repeats included";
  if (plan.positions == 0)
    positions_help += " (default: " + std::to_string(kUsualPasses) + " times the data)";
  flags.add_integer("--positions N", positions_help, plan.positions, 1, kHuge);
  flags.add_integer("--batch N", "positions a step", plan.batch, 1, 1 << 20);
  flags.add_real("--rate X", "the highest learning rate", plan.rate, 0, 1);
  flags.add_real("--filter-rate X", "the same for the filter", plan.filter_rate, 0, 1);
  flags.add_real("--policy-weight X", "the policy's loss against the value's", plan.policy_weight,
                 0, 100);
  flags.add_real("--hindsight X", "the share of later scores in a position's target",
                 plan.hindsight, 0, 1);
  flags.add("--learn WHAT",
            std::string("all, or rows, which keeps the layers after the cells (default: ") +
                (plan.learned == Learned::all ? "all)" : "rows)"),
            [&](const std::string& text) { plan.learned = parse_learned(text); });
}

// The first operand, and the paths after it if `more` allows them.
std::vector<std::filesystem::path> paths_of(const Arguments& operands, std::string_view first,
                                            bool more) {
  if (operands.empty() || (operands.size() > 1 && !more)) {
    throw InputError("expected one " + std::string(first) + "; see --help");
  }
  std::vector<std::filesystem::path> paths(operands.size());
  std::transform(operands.begin(), operands.end(), paths.begin(), to_path);
  return paths;
}

int run_self_play(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train play FILE.games [FLAGS]\n\n"
      "Fills the file with self-play games, going on from those that it holds.\n"
      "Give each machine its own seed and file; the files simply add up.");
  PlayPlan plan;
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan);
  const std::filesystem::path file = paths_of(flags.parse(arguments), "game file", false)[0];
  play_games(common.weights(), common.applied_to(plan), file, console.out);
  return kExitSuccess;
}

int run_training(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train train DATA... --out FILE [FLAGS]\n\n"
      "Learns weights from game files, or folders of them. An interrupted run resumes from its\n"
      "checkpoint when the command is given again.");
  TrainingPlan plan;
  std::string out;
  bool from_scratch = false;
  flags.add_text("--out FILE", "where the new weights go", out);
  CommonFlags common(flags, "the weights to start from");
  flags.add_switch("--from-scratch", "start from random weights", from_scratch);
  add_training_flags(flags, plan);
  const auto data = paths_of(flags.parse(arguments), "or more game files", true);
  if (out.empty()) throw InputError("--out is needed");
  if (from_scratch && plan.learned == Learned::rows) {
    throw InputError("--learn rows needs weights to start from");
  }
  train_weights(from_scratch ? nullptr : common.weights(), Dataset(data), common.applied_to(plan),
                to_path(out), console.out);
  return kExitSuccess;
}

void judge(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
           std::ostream& out) {
  const bool wins = wins_match(candidate, champion, plan, out);
  out << (wins ? "stronger\n" : "not shown to be stronger\n");
}

int run_calibration(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train calibrate DATA... --out FILE [FLAGS]\n\n"
      "Learns from game files, or folders of them, how far a search strays from the weights'\n"
      "evaluations. Nothing else in the weights changes. 'train' ends with this step.");
  std::string out;
  flags.add_text("--out FILE", "where the new weights go", out);
  WeightsFlag start(flags, "the weights to calibrate");
  const auto data = paths_of(flags.parse(arguments), "or more game files", true);
  if (out.empty()) throw InputError("--out is needed");
  Weights weights = start.weights()->weights();
  fit_uncertainty(weights, Dataset(data), console.out);
  replace_file(to_path(out), encode_weights(weights));
  return kExitSuccess;
}

int run_comparison(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train compare FILE [FLAGS]\n\n"
      "Plays the weights in FILE against others, until a sequential test tells a gain of 20 Elo\n"
      "from none.");
  PlayPlan plan = usual_match();
  CommonFlags common(flags, "the weights to beat");
  add_play_flags(flags, plan);
  add_time_flag(flags, plan.allowance);
  const auto candidate = read_nnue(paths_of(flags.parse(arguments), "weights file", false)[0]);
  judge({candidate}, common.weights(), common.applied_to(plan), console.out);
  return kExitSuccess;
}

void print_changes(const Margins& tuned, std::ostream& out) {
  const ParameterList before = list_of(Margins());
  const ParameterList after = list_of(tuned);
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i].value == after[i].value) continue;
    out << before[i].name << ": " << before[i].value << " becomes " << after[i].value << '\n';
  }
}

int run_tuning(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train tune FILE [SHARD...] [FLAGS]\n\n"
      "Tunes the search's parameters by self-play (SPSA), going on from what FILE holds. Then it\n"
      "plays their mean over FILE and the SHARDs against the built-in ones. Give each machine its\n"
      "own seed and file.");
  PlayPlan plan = {.games = 20'000, .allowance = usual_match().allowance};
  std::int64_t match_games = usual_match().games;
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan, 0);
  add_time_flag(flags, plan.allowance);
  flags.add_integer("--match-games N", "the most games of the match", match_games, 0, kHuge);
  const auto files = paths_of(flags.parse(arguments), "or more tuning files", true);

  std::vector<Tuning> shards;
  for (const auto& file : std::span(files).subspan(1)) shards.push_back(read_tuning(file));
  const SharedNnue weights = common.weights();
  tune_margins(weights, common.applied_to(plan), files[0], console.out);
  shards.push_back(read_tuning(files[0]));
  const Margins tuned = Tuning::mean_of(shards).margins();
  print_changes(tuned, console.out);
  plan.games = match_games;
  if (match_games > 0) judge({weights, tuned}, weights, common.applied_to(plan), console.out);
  return kExitSuccess;
}

int run_ablation(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train ablate [TECHNIQUE...] [FLAGS]\n\n"
      "Switches off each technique of the search in turn, or each that is named, and plays what\n"
      "is left against the whole search. Names with commas between them are switched off "
      "together.");
  PlayPlan plan = {.games = 1000, .allowance = usual_match().allowance};
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan, 2);
  add_time_flag(flags, plan.allowance);
  const Arguments named = flags.parse(arguments);
  measure_worth(named.empty() ? technique_names() : named, common.weights(),
                common.applied_to(plan), console.out);
  return kExitSuccess;
}

// A folder of generations. Each leaves N.games and N.weights, and last of all N.verdict.
class GenerationFolder {
 public:
  explicit GenerationFolder(std::filesystem::path path) : path_(std::move(path)) {
    std::filesystem::create_directories(path_);
    while (std::filesystem::exists(file(".verdict"))) ++number_;
  }

  int number() const { return number_; }
  std::filesystem::path champion() const { return path_ / "best.weights"; }
  std::filesystem::path file(std::string_view extension) const {
    return path_ / std::to_string(number_).append(extension);
  }

 private:
  std::filesystem::path path_;
  int number_ = 1;
};

int run_generation(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train generation DIR [DATA...] [FLAGS]\n\n"
      "Plays games with the best weights in DIR, trains on all games of the leagues' rules in DIR\n"
      "and DATA, and makes the result DIR/best.weights if it wins its match. Give it again to\n"
      "resume or to go on.");
  PlayPlan play;
  TrainingPlan training = {.positions = 0,
                           .batch = 1024,
                           .rate = 0.0002,
                           .policy_weight = 0.3,
                           .learned = Learned::rows};
  PlayPlan match = usual_match();
  CommonFlags common(flags, "the weights for a new DIR");
  add_play_flags(flags, play);
  add_training_flags(flags, training);
  flags.add_integer("--match-games N", "the most games of the match", match.games, 2, kHuge);
  flags.add_integer("--match-nodes N", "nodes a move in the match", match.allowance.nodes, 1,
                    kHuge);
  const auto data = paths_of(flags.parse(arguments), "folder", true);
  for (const auto& path : std::span(data).subspan(1)) check_game_files(path);

  const GenerationFolder folder(data[0]);
  if (std::filesystem::exists(folder.champion()))
    common.weights_file = to_string(folder.champion());
  common.seed = scramble(common.seed) + folder.number();
  const SharedNnue champion = common.weights();
  console.out << "Generation " << folder.number() << '\n';
  play_games(champion, common.applied_to(play), folder.file(kGameFileExtension), console.out);
  if (!std::filesystem::exists(folder.file(".weights"))) {
    // Only the rules that the match will judge may change.
    train_weights(champion, Dataset(data, play.leagues), common.applied_to(training),
                  folder.file(".weights"), console.out);
  }

  const auto candidate = read_nnue(folder.file(".weights"));
  match.leagues = play.leagues;
  const bool admitted = wins_match({candidate}, champion, common.applied_to(match), console.out);
  replace_file(folder.champion(), encode_weights((admitted ? candidate : champion)->weights()));
  const std::string_view verdict = admitted ? "admitted\n" : "rejected\n";
  replace_file(folder.file(".verdict"), verdict);
  console.out << verdict;
  return kExitSuccess;
}

}  // namespace

Program training_program() {
  return {"fivefold-train",
          "Self-play and training of Fivefold's line scores.",
          {
              {"generation", "play, train, and keep the new weights if they win", run_generation},
              {"play", "write self-play games", run_self_play},
              {"train", "learn weights from games", run_training},
              {"calibrate", "learn only how uncertain the evaluations are", run_calibration},
              {"compare", "play two sets of weights against each other", run_comparison},
              {"tune", "tune the search's parameters by self-play", run_tuning},
              {"ablate", "measure what each technique of the search is worth", run_ablation},
          }};
}

}  // namespace fivefold
