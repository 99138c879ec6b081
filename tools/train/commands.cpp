#include "tools/train/commands.h"

#include <algorithm>
#include <ostream>
#include <span>

#include "support/input_error.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/train/ablation.h"
#include "tools/train/duel.h"
#include "tools/train/generation.h"
#include "tools/train/plan_flags.h"
#include "tools/train/stages.h"
#include "tools/train/transfer.h"

namespace fivefold {
namespace {

int run_self_play(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train play FILE.games [FLAGS]\n\n"
      "Fills the file with self-play games, going on from those that it holds.\n"
      "Give each machine its own seed and file; the files simply add up.");
  PlayPlan plan;
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan);
  add_labelling_flags(flags, plan);
  const std::filesystem::path file = paths_of(flags.parse(arguments), "game file", false)[0];
  play_games(common.weights(), common.applied_to(plan), file, console.out);
  return kExitSuccess;
}

// A slip of the hand must neither replace games, nor come to light only after hours of training.
std::filesystem::path weights_destination(const std::string& out) {
  if (out.empty()) throw InputError("--out is needed");
  std::filesystem::path path = to_path(out);
  if (!std::filesystem::exists(path)) return path;
  if (std::filesystem::is_regular_file(path) && std::filesystem::is_empty(path)) return path;
  try {
    read_weights(path);
  } catch (const InputError& error) {
    throw InputError(std::string("--out may replace only weights: ") + error.what());
  }
  return path;
}

SharedNnue with_freestyle_transferred(const Nnue& nnue, const Dataset& dataset) {
  Weights weights = nnue.weights();
  for (const Rule rule : kRules) {
    if (dataset.teaches(rule)) transfer_freestyle(weights, rule);
  }
  return std::make_shared<const Nnue>(std::move(weights));
}

int run_training(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train train DATA... --out FILE [FLAGS]\n\n"
      "Learns weights from game files, or folders of them. An interrupted run resumes from its\n"
      "checkpoint when the command is given again.");
  std::string out;
  bool from_scratch = false;
  bool from_freestyle = false;
  flags.add_text("--out FILE", "where the new weights go", out);
  CommonFlags common(flags, "the weights to start from");
  flags.add_switch("--from-scratch", "start from random weights", from_scratch);
  flags.add_switch("--from-freestyle", "start each learned rule from freestyle's weights",
                   from_freestyle);
  Leagues leagues = all_leagues();
  add_league_flag(flags, "whose rules are learned (default: all)", leagues);
  TrainingFlags training(flags);
  const auto data = paths_of(flags.parse(arguments), "or more game files", true);
  const std::filesystem::path destination = weights_destination(out);
  training.check(!from_scratch);
  if (from_scratch && from_freestyle)
    throw InputError("give --from-scratch or --from-freestyle, not both");
  if (from_scratch && !common.weights_file.empty())
    throw InputError("give --from-scratch or --weights, not both");
  SharedNnue start = from_scratch ? nullptr : common.weights();
  const Dataset dataset(data, leagues);
  if (from_freestyle) start = with_freestyle_transferred(*start, dataset);
  train_weights(start, dataset, common.applied_to(training.plan_for(dataset, !from_scratch)),
                destination, console.out);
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
      "Learns from game files, or folders of them, on what scale the search needs the weights'\n"
      "evaluations, and how far it strays from them. No win chance or rating changes. 'train'\n"
      "ends with this step.");
  std::string out;
  flags.add_text("--out FILE", "where the new weights go", out);
  WeightsFlag start(flags, "the weights to calibrate");
  const auto data = paths_of(flags.parse(arguments), "or more game files", true);
  const std::filesystem::path destination = weights_destination(out);
  Weights weights = start.weights()->weights();
  calibrate(weights, Dataset(data), console.out);
  replace_file(destination, encode_weights(weights));
  return kExitSuccess;
}

int run_adoption(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train adopt FILE --league NAMES --out FILE [FLAGS]\n\n"
      "Takes the weights of those leagues' rules from FILE, and keeps the others. Rules that were\n"
      "trained together can so be admitted one by one.");
  std::string out;
  Leagues leagues;
  flags.add_text("--out FILE", "where the new weights go", out);
  WeightsFlag base(flags, "the weights of the other rules");
  add_league_flag(flags, "whose rules are taken", leagues);
  const std::filesystem::path file = paths_of(flags.parse(arguments), "weights file", false)[0];
  if (leagues.empty()) throw InputError("--league is needed");
  const std::filesystem::path destination = weights_destination(out);
  Weights weights = base.weights()->weights();
  const Weights donor = read_weights(file);
  for (const Rule rule : kRules) {
    if (std::ranges::count(leagues, rule, &GameKind::rule) == 0) continue;
    copy_rule(rule, donor, weights);
    console.out << "adopted " << rule_name(rule) << '\n';
  }
  replace_file(destination, encode_weights(weights));
  return kExitSuccess;
}

int run_comparison(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train compare FILE [FLAGS]\n\n"
      "Plays the weights in FILE against others, until a sequential test tells a gain of 20 Elo\n"
      "from none.");
  PlayPlan plan = {.games = kUsualMatchGames, .allowance = kUsualMatchAllowance};
  bool plays_all = false;
  CommonFlags common(flags, "the weights to beat");
  add_play_flags(flags, plan);
  add_clock_flags(flags, plan.allowance);
  flags.add_switch("--all-games", "play all the games, to measure a gain", plays_all);
  Entrant candidate;
  flags.add(
      "--tuning FILE", "the search's parameters for the first side, as 'tune' writes them",
      [&](const std::string& file) { candidate.margins = read_tuning(to_path(file)).margins(); });
  flags.add_real("--odds X", "the first side gets so many times the nodes or the time",
                 candidate.odds, 0.001, 1000);
  candidate.weights = read_nnue(paths_of(flags.parse(arguments), "weights file", false)[0]);
  if (plays_all) {
    measure_gain(candidate, common.weights(), common.applied_to(plan), console.out);
  } else {
    judge(candidate, common.weights(), common.applied_to(plan), console.out);
  }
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
  PlayPlan plan = {.games = 20'000, .allowance = kUsualMatchAllowance};
  std::int64_t match_games = kUsualMatchGames;
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan, 0);
  add_clock_flags(flags, plan.allowance);
  flags.add_integer("--match-games N", "the most games of the match", match_games, 0, kHuge);
  std::string only;
  flags.add_text("--only WORDS",
                 "tune only the parameters whose names begin with one of these, "
                 "with commas between several",
                 only);
  const auto files = paths_of(flags.parse(arguments), "or more tuning files", true);
  const Selection chosen = select_parameters(only, plan.allowance.game_milliseconds > 0);

  std::vector<Tuning> shards;
  for (const auto& file : std::span(files).subspan(1)) shards.push_back(read_tuning(file));
  const SharedNnue weights = common.weights();
  tune_margins(weights, common.applied_to(plan), chosen, files[0], console.out);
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
  PlayPlan plan = {.games = 1000, .allowance = kUsualMatchAllowance};
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan, 2);
  add_clock_flags(flags, plan.allowance);
  const Arguments named = flags.parse(arguments);
  measure_worth(named.empty() ? technique_names() : named, common.weights(),
                common.applied_to(plan), console.out);
  return kExitSuccess;
}

int run_screening(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train screen FILE [FLAGS]\n\n"
      "Measures each parameter that the tuning file FILE changes, all in the same games.");
  PlayPlan plan = {.games = kUsualMatchGames, .allowance = kUsualMatchAllowance};
  CommonFlags common(flags, "the weights that play");
  add_play_flags(flags, plan, 2);
  add_clock_flags(flags, plan.allowance);
  Tuning base;
  flags.add("--tuning FILE", "the parameters that are changed from, if not the built-in ones",
            [&](const std::string& file) { base = read_tuning(to_path(file)); });
  const std::filesystem::path file = paths_of(flags.parse(arguments), "tuning file", false)[0];
  const Screening screening(base.margins(), read_tuning(file, base).margins());
  const Selection effective = select_parameters("", plan.allowance.game_milliseconds > 0);
  for (const Screening::Change& change : screening.changes()) {
    if (!effective[change.parameter])
      throw InputError(screening.describe(change) + " changes the pace, which needs --game-ms");
  }
  screen_changes(screening, common.weights(), common.applied_to(plan), console.out);
  return kExitSuccess;
}

}  // namespace

Program training_program() {
  return {"fivefold-train",
          "Self-play and training of Fivefold's network.",
          {
              {"generation", "play, train, and keep the new weights if they win", run_generation},
              {"play", "write self-play games", run_self_play},
              {"train", "learn weights from games", run_training},
              {"calibrate", "learn only the evaluations' scale and uncertainty", run_calibration},
              {"compare", "play two sets of weights against each other", run_comparison},
              {"adopt", "take some rules' weights from another file", run_adoption},
              {"tune", "tune the search's parameters by self-play", run_tuning},
              {"ablate", "measure what each technique of the search is worth", run_ablation},
              {"screen", "measure many changes to the search in the same games", run_screening},
          }};
}

}  // namespace fivefold
