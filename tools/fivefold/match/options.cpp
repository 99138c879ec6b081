#include "tools/fivefold/match/options.h"

#include <algorithm>

#include "cli/game_flags.h"
#include "openings/builtin.h"
#include "support/input_error.h"
#include "support/random.h"
#include "support/text.h"
#include "support/text_file.h"
#include "support/utf8.h"
#include "tools/fivefold/match/entry.h"

namespace fivefold {
namespace {

constexpr std::int64_t kNotGiven = -1;
constexpr EngineLimits kNoLimitGiven = {kNotGiven, kNotGiven, kNotGiven,
                                        kNotGiven, kNotGiven, kNotGiven};

constexpr const char* kMatchUsage = R"(Usage: fivefold match ENGINE ENGINE... [FLAGS]
       fivefold match --resume --out DIR
       fivefold match --merge DIR... --out DIR
       fivefold match --try-adjudication DIR...

Plays Gomocup engines against each other and reports the result. An ENGINE is a
path if that file exists, otherwise a command line in quotes. A .zip is unpacked
and started as the Gomocup judge does it.)";

void add_info_setting(InfoSettings& info, const std::string& text) {
  constexpr std::size_t kLongestSetting = 4096;
  if (text.size() > kLongestSetting) {
    throw InputError("longer than " + std::to_string(kLongestSetting) + " bytes");
  }
  const std::size_t equals = text.find('=');
  const auto key = split_words(std::string_view(text).substr(0, equals));
  if (equals == std::string::npos || key.size() != 1 ||
      text.find_first_of("\r\n") != std::string::npos) {
    throw InputError("expected KEY=VALUE on one line, not " + quote(text));
  }
  set_info(info, std::string(key[0]), std::string(trim(text.substr(equals + 1))));
}

EngineLimits combined_limits(EngineLimits own, const EngineLimits& common) {
  const bool has_turn_limit = own.turn_ms != kNotGiven || common.turn_ms != kNotGiven;
  for (const LimitField& field : kLimitFields) {
    std::int64_t& value = own.*field.member;
    if (value == kNotGiven) value = std::max<std::int64_t>(common.*field.member, 0);
  }
  // Even with a node limit there must be some clock, or a hanging engine would never lose.
  if (!has_turn_limit) {
    own.turn_ms = own.match_ms > 0 ? own.match_ms : own.nodes > 0 || own.depth > 0 ? 60'000 : 1000;
  }
  if (own.increment_ms > 0 && own.match_ms == 0) throw InputError("an increment needs --match-ms");
  return own;
}

class MatchOptionParser {
 public:
  MatchOptions parse(const Arguments& arguments) {
    MatchOptionParser scout;
    scout.read_flags(arguments);
    if (scout.settings_.league != nullptr) take_figures_of(*scout.settings_.league);
    read_flags(arguments);
    if (merge_ || options_.tries_adjudication || (options_.resume && settings_.engines.empty())) {
      finish_without_engines(arguments);
    } else {
      finish_engines();
      finish_sprt();
      finish_openings();
      check_settings(settings_);
    }
    return options_;
  }

 private:
  void read_flags(const Arguments& arguments) {
    Flags flags(kMatchUsage);
    add_game_group(flags);
    add_limit_group(flags);
    add_engine_group(flags);
    add_sprt_group(flags);
    add_run_group(flags);
    flags.parse(arguments, [&](const std::string& operand) {
      settings_.engines.push_back({"", operand, {}, kNoLimitGiven, {}});
    });
  }

  void take_figures_of(const League& league) {
    settings_.kind = league.kind;
    settings_.move_limit = league.move_limit;
    settings_.swap2 = league.is_unlimited;
    settings_.fresh = settings_.lenient = true;
    limits_.turn_ms = league.turn_ms;
    limits_.match_ms = league.match_ms;
    limits_.memory_mb = league.memory_mb;
  }

  void add_game_group(Flags& flags) {
    flags.heading("Games");
    add_league_flag(flags, settings_.league);
    flags.add_integer("--games N",
                      "games for each pair of engines (default 20; 100000 with --sprt)",
                      options_.games, 1, kMaxGames);
    add_game_flags(flags, settings_.kind);
    flags.add("--openings FILE",
              "one opening a line, as h8i9 or as offsets, or none for the empty board "
              "(default: built in, as many as the match needs)",
              [&](const std::string& path) { opening_file_ = path; });
    flags.add_integer("--seed N", "shuffle the openings, and vary those beyond the built-in ones",
                      seed_, 0, INT64_MAX);
    flags.add_switch("--swap2", "let the engines open by the Swap2 rule", settings_.swap2);
    flags.add_switch("--gauntlet", "play only the first engine against each of the others",
                     settings_.gauntlet);
    flags.add_integer("--move-limit N", "call a draw at N stones", settings_.move_limit, 1,
                      kMaxCells);
    flags.add_switch("--adjudicate", "end a game once both engines' scores agree on its result",
                     settings_.adjudicate);
  }

  void add_limit_group(Flags& flags) {
    flags.heading("For all engines");
    for (const LimitField& field : kLimitFields) {
      flags.add_integer(std::string("--") + field.form, field.help, limits_.*field.member, 0,
                        field.highest);
    }
    flags.add("--info KEY=VALUE", "send INFO KEY VALUE before each game; may be repeated",
              [&](const std::string& text) { add_info_setting(info_, text); });
    flags.add_integer("--tolerance-ms MS", "how far a clock may be overrun", settings_.tolerance_ms,
                      0, kLongestMs);
    flags.add_integer("--start-ms MS", "time to launch and answer START", settings_.start_ms, 1,
                      kLongestMs);
    flags.add_switch("--fresh", "launch new processes for every game", settings_.fresh);
    flags.add_switch("--lenient", "overlook an unanswered ABOUT and an ignored END",
                     settings_.lenient);
  }

  void add_engine_group(Flags& flags) {
    flags.heading("For the ENGINE before the flag");
    flags.add(
        "--name NAME", "its name (default: from its answer to ABOUT)",
        [&](const std::string& name) { last_engine().name = plain_line(name, kLongestName); });
    flags.add("--engine-dir DIR", "its working folder", [&](const std::string& path) {
      if (!std::filesystem::is_directory(to_path(path))) throw InputError(path + " is no folder");
      last_engine().launch.folder = to_string(std::filesystem::absolute(to_path(path)));
    });
    flags.add("--engine-info KEY=VALUE", "its own --info",
              [&](const std::string& text) { add_info_setting(last_engine().info, text); });
    for (const LimitField& field : kLimitFields) {
      flags.add(std::string("--engine-") + field.form,
                "its own --" + std::string(split_words(field.form)[0]),
                [this, &field](const std::string& text) {
                  last_engine().limits.*field.member = integer_in_range(text, 0, field.highest);
                });
    }
  }

  void add_sprt_group(Flags& flags) {
    flags.heading("Sequential test of the first engine against the second");
    flags.add_switch("--sprt", "stop as soon as H0 or H1 is accepted", use_sprt_);
    flags.add_real("--elo0 ELO", "the gain under H0", sprt_.elo0, -kWidestElo, kWidestElo);
    flags.add_real("--elo1 ELO", "the gain under H1", sprt_.elo1, -kWidestElo, kWidestElo);
    flags.add_real("--alpha P", "the chance of wrongly accepting H1", sprt_.alpha,
                   kLeastErrorChance, kMostErrorChance);
    flags.add_real("--beta P", "the chance of wrongly accepting H0", sprt_.beta, kLeastErrorChance,
                   kMostErrorChance);
  }

  void add_run_group(Flags& flags) {
    flags.heading("Running");
    flags.add_text("--out DIR", "the folder for the results (default: matches/DATE-TIME)",
                   options_.out);
    flags.add_integer("--concurrency N", "games at a time", options_.run.concurrency, 1, 1024);
    flags.add_switch("--log", "keep each engine's traffic in DIR/logs", options_.run.log);
    flags.add_switch("--skip-broken", "go on without the engines that cannot start",
                     options_.skip_broken);
    flags.add_switch("--resume", "play the games that DIR lacks", options_.resume);
    flags.add("--shard I/N", "play only slice I of N", [&](const std::string& text) {
      const auto numbers = split(text, '/');
      if (numbers.size() != 2) throw InputError("expected a form such as 1/4, not " + quote(text));
      settings_.shard_count = static_cast<int>(integer_in_range(numbers[1], 1, kMaxGames));
      settings_.shard = static_cast<int>(integer_in_range(numbers[0], 1, settings_.shard_count));
    });
    flags.add_switch("--merge", "join the folders of shards into DIR", merge_);
    flags.add_switch("--try-adjudication",
                     "say what --adjudicate would have done to the games in each DIR",
                     options_.tries_adjudication);
  }

  EngineSettings& last_engine() {
    if (settings_.engines.empty()) throw InputError("it must follow the engine that it is for");
    return settings_.engines.back();
  }

  // The settings come from a folder, so a flag that sets one would be silently ignored.
  void finish_without_engines(const Arguments& arguments) {
    const std::string mode = options_.tries_adjudication ? "--try-adjudication"
                             : merge_                    ? "--merge"
                                                         : "--resume";
    Arguments allowed = {mode, "--"};
    if (!options_.tries_adjudication) allowed.emplace_back("--out");
    if (mode == "--resume") allowed.insert(allowed.end(), {"--games", "--concurrency", "--log"});
    for (const std::string& argument : arguments) {
      const std::string flag = argument.substr(0, argument.find('='));
      if (flag.starts_with("--") && std::count(allowed.begin(), allowed.end(), flag) == 0) {
        throw InputError(flag + " cannot be used here: " + mode + " keeps the stored settings");
      }
    }
    for (const EngineSettings& operand : settings_.engines) {
      options_.folders.push_back(operand.command);
    }
    settings_.engines.clear();
    if (mode != "--resume" && options_.folders.empty()) throw InputError(mode + " needs folders");
  }

  void finish_engines() {
    if (settings_.engines.size() < 2 || settings_.engines.size() > kMaxEngines) {
      throw InputError("a match needs 2 to " + std::to_string(kMaxEngines) +
                       " engines; --help shows the usage");
    }
    for (EngineSettings& engine : settings_.engines) {
      const Launch launch = resolve_engine(engine.command);
      engine.launch.words = launch.words;
      if (engine.launch.folder.empty()) engine.launch.folder = launch.folder;
      engine.limits = combined_limits(engine.limits, limits_);
      InfoSettings info = info_;
      for (const auto& [key, value] : engine.info) set_info(info, key, value);
      engine.info = info;
    }
  }

  void finish_sprt() {
    if (use_sprt_) {
      settings_.sprt = sprt_;
      settings_.games = 100'000;
    } else if (sprt_ != Sprt()) {
      throw InputError("--elo0, --elo1, --alpha and --beta need --sprt");
    }
    if (options_.games > 0) settings_.games = options_.games;
  }

  // A file of that name is still a file.
  bool wants_no_openings() const {
    return opening_file_ && to_lower(*opening_file_) == "none" &&
           !std::filesystem::is_regular_file(to_path(*opening_file_));
  }

  void finish_openings() {
    const Game start = settings_.kind.new_game();
    if (wants_no_openings() || (settings_.swap2 && !opening_file_)) {
      settings_.openings = {Opening()};
    } else if (opening_file_) {
      settings_.openings = read_opening_file(to_path(*opening_file_), start);
    } else {
      settings_.openings = builtin_openings(start);
      options_.has_generated_openings = !has_stored_openings(start);
      if (settings_.openings.size() >= kGeneratedCount) settings_.opening_seed = 0;
    }
    if (seed_ != kNotGiven) shuffle_openings();
  }

  void shuffle_openings() {
    std::vector<Opening>& openings = settings_.openings;
    Random random(seed_);
    for (int i = static_cast<int>(openings.size()); i > 1; --i) {
      std::swap(openings[i - 1], openings[random.below(i)]);
    }
    if (settings_.opening_seed) settings_.opening_seed = random.between(1, kMaxOpeningSeed);
  }

  MatchOptions options_;
  MatchSettings& settings_ = options_.settings;
  EngineLimits limits_ = kNoLimitGiven;
  InfoSettings info_;
  std::optional<std::string> opening_file_;
  std::int64_t seed_ = kNotGiven;
  bool use_sprt_ = false;
  Sprt sprt_;
  bool merge_ = false;
};

}  // namespace

MatchOptions parse_match_options(const Arguments& arguments) {
  MatchOptions options = MatchOptionParser().parse(arguments);
  if (options.resume && options.out.empty()) throw InputError("--resume needs --out DIR");
  return options;
}

}  // namespace fivefold
