#include "tools/train/generation.h"

#include <ostream>
#include <span>

#include "support/random.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/train/duel.h"
#include "tools/train/plan_flags.h"
#include "tools/train/stages.h"

namespace fivefold {
namespace {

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

void add_match_flags(Flags& flags, PlayPlan& match) {
  flags.add_integer("--match-games N", "the most games of the match", match.games, 2, kHuge);
  flags.add_integer("--match-move-ms N", "milliseconds a move in the match",
                    match.allowance.milliseconds, 1, 3'600'000);
  flags.add("--match-nodes N", "nodes a move instead", nodes_instead_of_time(match.allowance));
}

bool is_admitted(const SharedNnue& candidate, const SharedNnue& champion, PlayPlan match,
                 std::ostream& out) {
  if (!wins_match({candidate}, champion, match, out)) return false;
  out << "again, on other openings:" << std::endl;
  match.seed = scramble(match.seed);
  match.games /= 2;
  return measure_gain({candidate}, champion, match, out).elo > 0;
}

}  // namespace

int run_generation(const Arguments& arguments, Console& console) {
  Flags flags(
      "Usage: fivefold-train generation DIR [DATA...] [FLAGS]\n\n"
      "Plays games with the best weights in DIR, trains on all games of the leagues' rules in DIR\n"
      "and DATA, and makes the result DIR/best.weights if it wins its match and a second one. "
      "Give\n"
      "it again to resume or to go on.");
  PlayPlan play;
  PlayPlan match = {.games = kUsualMatchGames, .allowance = kUsualMatchAllowance};
  CommonFlags common(flags, "the weights for a new DIR");
  add_play_flags(flags, play, 0);
  add_labelling_flags(flags, play);
  TrainingFlags training(flags);
  add_match_flags(flags, match);
  const auto data = paths_of(flags.parse(arguments), "folder", true);
  training.check(true);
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
    const Dataset dataset(data, play.leagues);
    train_weights(champion, dataset, common.applied_to(training.plan_for(dataset, true)),
                  folder.file(".weights"), console.out);
  }

  const auto candidate = read_nnue(folder.file(".weights"));
  match.leagues = play.leagues;
  const bool admitted = is_admitted(candidate, champion, common.applied_to(match), console.out);
  replace_file(folder.champion(), encode_weights((admitted ? candidate : champion)->weights()));
  const std::string_view verdict = admitted ? "admitted\n" : "rejected\n";
  replace_file(folder.file(".verdict"), verdict);
  console.out << verdict;
  return kExitSuccess;
}

}  // namespace fivefold
