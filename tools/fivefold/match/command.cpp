#include "tools/fivefold/match/command.h"

#include <algorithm>
#include <ctime>
#include <ostream>

#include "support/input_error.h"
#include "support/text_file.h"
#include "system/interrupt.h"
#include "tools/fivefold/match/adjudication.h"
#include "tools/fivefold/match/connection.h"
#include "tools/fivefold/match/exports.h"
#include "tools/fivefold/match/names.h"
#include "tools/fivefold/match/options.h"
#include "tools/fivefold/match/roll_call.h"
#include "tools/fivefold/match/summary.h"

namespace fivefold {
namespace {

// Creating the folder claims it, even against a runner started in the same second.
std::filesystem::path output_folder(const MatchOptions& options) {
  if (!options.out.empty()) return to_path(options.out);
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", std::localtime(&now));
  for (int attempt = 1;; ++attempt) {
    const std::string suffix = attempt == 1 ? "" : "-" + std::to_string(attempt);
    std::filesystem::path path = std::filesystem::path("matches") / (stamp.data() + suffix);
    if (std::filesystem::create_directories(path)) return path;
  }
}

// Another runner may have begun there since the folder was seen to be unused.
std::unique_ptr<FileLock> lock_unused_folder(const std::filesystem::path& path) {
  std::unique_ptr<FileLock> lock = lock_folder(path);
  require_unused_folder(path);
  return lock;
}

void conclude(const MatchFolder& folder, Console& console) {
  console.out << '\n' << format_summary(folder.settings(), folder.standings()) << std::flush;
  write_exports(folder);
  const auto report = std::filesystem::absolute(folder.path() / "report.html").lexically_normal();
  console.out << "\nReport: " << to_string(report) << '\n';
}

void require_same_match(MatchSettings ours, const MatchSettings& theirs,
                        const std::string& their_folder) {
  adopt_numbered_names(ours.engines, theirs.engines);
  const std::string conflict = conflicting_setting(ours, theirs);
  if (conflict.empty()) return;
  throw InputError(their_folder + " holds another match: it differs in " + conflict);
}

int merge_folders(const MatchOptions& options, Console& console) {
  if (!options.out.empty()) require_unused_folder(to_path(options.out));
  MatchSettings whole = read_match_settings(to_path(options.folders.front()));
  whole.shard = whole.shard_count = 1;
  // Every part is checked before anything is written.
  for (const std::string& part : options.folders) {
    const MatchFolder folder(to_path(part), read_match_settings(to_path(part)),
                             MatchFolder::Access::read);
    require_same_match(whole, folder.settings(), part);
    whole.games = std::max(whole.games, folder.settings().games);
    if (!whole.opening_seed) whole.opening_seed = folder.settings().opening_seed;
  }

  const std::filesystem::path out = output_folder(options);
  const auto lock = lock_unused_folder(out);
  MatchFolder merged(out, whole, MatchFolder::Access::write);
  int doubles = 0;
  for (const std::string& part : options.folders) {
    MatchFolder(to_path(part), read_match_settings(to_path(part)), MatchFolder::Access::read)
        .for_each_game([&](const GameResult& result) {
          if (merged.standings().has(result.number)) {
            ++doubles;
          } else {
            merged.add(result);
          }
        });
  }
  console.out << format_heading(whole);
  if (doubles > 0)
    console.out << "Games in more than one folder, counted once: " << doubles << '\n';
  conclude(merged, console);
  return kExitSuccess;
}

int try_adjudication(const MatchOptions& options, Console& console) {
  AdjudicationTrial trial;
  for (const std::string& folder : options.folders) {
    MatchFolder(to_path(folder), read_match_settings(to_path(folder)), MatchFolder::Access::read)
        .for_each_game([&](const GameResult& result) { trial.add(result); });
  }
  console.out << trial.summary();
  return kExitSuccess;
}

// A match that is ready for its games: the folder is ours, and the engines are known to start.
struct ReadyMatch {
  std::filesystem::path path;
  std::unique_ptr<FileLock> lock;
  MatchSettings settings;
  std::vector<Remarks> remarks;
};

ReadyMatch begin_match(const MatchOptions& options, Premises& premises) {
  if (!options.out.empty()) require_unused_folder(to_path(options.out));
  ReadyMatch match;
  match.settings = options.settings;
  match.remarks = call_roll(match.settings,
                            options.skip_broken ? Broken::skip : Broken::offer_skipping, premises);
  match.path = output_folder(options);
  match.lock = lock_unused_folder(match.path);
  return match;
}

// The original command, with what only the first sitting could decide taken from the folder.
MatchSettings repeated_settings(const MatchOptions& options, const MatchSettings& stored) {
  MatchSettings settings = options.settings;
  const bool has_other_seed = stored.opening_seed && stored.opening_seed != settings.opening_seed;
  if (options.has_generated_openings && !has_other_seed &&
      settings.openings.size() == stored.openings.size()) {
    settings.openings = stored.openings;
  }
  settings.opening_seed = stored.opening_seed;
  if (settings.engines.size() == stored.engines.size() + stored.absent.size()) {
    settings.absent = stored.absent;
    remove_absent(settings);
  }
  return settings;
}

ReadyMatch resume_match(const MatchOptions& options, Premises& premises) {
  ReadyMatch match;
  match.path = to_path(options.out);
  if (holds_a_match(match.path)) match.lock = lock_folder(match.path);
  const MatchSettings stored = read_match_settings(match.path);
  MatchSettings& settings = match.settings;
  settings = options.settings.engines.empty() ? stored : repeated_settings(options, stored);
  settings.games = options.games > 0 ? options.games : stored.games;
  if (settings.games < stored.games) {
    throw InputError("--games cannot go below the " + std::to_string(stored.games) + " of " +
                     options.out);
  }
  if (settings.shard != stored.shard || settings.shard_count != stored.shard_count) {
    throw InputError(options.out + " holds another shard");
  }
  match.remarks = call_roll(settings, Broken::refuse, premises);
  adopt_numbered_names(settings.engines, stored.engines);
  settings.absent = stored.absent;
  require_same_match(settings, stored, options.out);
  return match;
}

int play_match(const MatchOptions& options, Console& console) {
  // With engines, --resume may also begin a match, so that a batch job can always pass it.
  const bool resumes =
      options.resume && (options.settings.engines.empty() || holds_a_match(to_path(options.out)));
  Premises premises;
  const ReadyMatch match =
      resumes ? resume_match(options, premises) : begin_match(options, premises);
  console.out << format_heading(match.settings);
  if (!match.lock->is_held()) {
    console.out << "Note: this file system has no locks, so nothing keeps a second runner out of "
                << to_string(match.path) << '\n';
  }
  console.out.flush();
  MatchFolder folder(match.path, match.settings, MatchFolder::Access::write);
  // The folder does not store the concurrency, which suits the machine and not the match.
  const int concurrency = options.run.concurrency;
  const std::string advice =
      "; finished games are kept, and --resume --out " + to_string(folder.path()) +
      (concurrency > 1 ? " --concurrency " + std::to_string(concurrency) : "") + " plays the rest";
  try {
    play_missing_games(folder, options.run, match.remarks, console);
    conclude(folder, console);
  } catch (const std::exception& error) {
    throw std::runtime_error(cause_of(error) + advice);
  }
  if (InterruptWatch::interrupted()) throw std::runtime_error("interrupted" + advice);
  if (!console.out) throw std::runtime_error(kLostOutput + advice);
  return kExitSuccess;
}

}  // namespace

int run_match(const Arguments& arguments, Console& console) {
  const MatchOptions options = parse_match_options(arguments);
  if (options.tries_adjudication) return try_adjudication(options, console);
  // The reports are to be written even when nobody reads the output any more.
  console.out.exceptions(std::ios::goodbit);
  if (!options.folders.empty()) return merge_folders(options, console);
  const InterruptWatch watch;
  try {
    return play_match(options, console);
  } catch (const Abandoned&) {
    throw std::runtime_error("interrupted before the first game");
  }
}

}  // namespace fivefold
