#include "tools/fivefold/play/command.h"

#include <istream>

#include "cli/terminal.h"
#include "cli/weights_flag.h"
#include "service/levels.h"
#include "support/input_error.h"
#include "support/text.h"
#include "tools/fivefold/play/sitting.h"
#include "tools/fivefold/terminal/opening_rule_flag.h"

namespace fivefold {
namespace {

constexpr const char* kPlayUsage = R"(Usage: fivefold play [POSITION] [FLAGS]

A game against Fivefold in the terminal. Type moves such as h8, or undo, hint,
save FILE, load FILE, new, help or quit.
)";

bool is_human(const std::string& text) {
  const std::string word = to_lower(text);
  if (word == "human" || word == "me") return true;
  if (word == "engine" || word == "fivefold") return false;
  throw InputError("expected human or engine, not " + quote(text));
}

}  // namespace

int run_play(const Arguments& arguments, Console& console) {
  PlaySettings settings;
  std::string file;
  std::optional<bool> person_is_first;
  Flags flags(kPlayUsage + ("\n" + describe_levels()) + kPositionHelp);
  settings.input.add_flags(flags);
  flags.add("--first WHO",
            "who moves first: human or engine (default: human, or as a game was saved)",
            [&](const std::string& text) { person_is_first = is_human(text); });
  add_opening_rule_flag(flags, settings.opening_rule, settings.input);
  flags.add_integer("--strength N", "from 0, for a beginner, to 100", settings.strength, 0,
                    kFullStrength);
  flags.add_integer("--turn-ms MS", "the most time for a move or a hint", settings.turn_ms, 1,
                    INT32_MAX);
  flags.add_text("--load FILE", "go on with a saved game, under its own rule and size", file);
  flags.add_integer("--seed N", "fixes the engine's random choices (default: a new one each time)",
                    settings.seed, 0, INT64_MAX);
  add_weights_flag(flags, settings.nnue);
  settings.seed = std::chrono::system_clock::now().time_since_epoch().count();
  Arguments operands = flags.parse(arguments);
  if (!file.empty()) {
    if (settings.input.is_given(operands)) throw InputError("give --load or a position, not both");
    operands = {file};
    settings.input.let_files_prevail();
  }
  const LoadedGame loaded = settings.input.load(operands, console);
  if (operands == Arguments{"-"} && console.is_terminal && reopen_keyboard()) console.in.clear();

  Sitting sitting(settings, loaded, console);
  if (person_is_first)
    sitting.seat_person(*person_is_first ? loaded.game.to_move() : other(loaded.game.to_move()));
  sitting.run();
  return kExitSuccess;
}

}  // namespace fivefold
