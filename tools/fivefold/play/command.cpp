#include "tools/fivefold/play/command.h"

#include "cli/game_flags.h"
#include "cli/weights_flag.h"
#include "support/input_error.h"
#include "support/text.h"
#include "tools/fivefold/play/sitting.h"

namespace fivefold {
namespace {

constexpr const char* kPlayUsage = R"(Usage: fivefold play [FLAGS]

A game against Fivefold in the terminal. Type moves such as h8, or undo, hint,
save FILE, load FILE, new, help or quit.)";

Colour colour_if_first_is(const std::string& text) {
  const std::string word = to_lower(text);
  if (word == "human" || word == "me") return Colour::black;
  if (word == "engine" || word == "fivefold") return Colour::white;
  throw InputError("expected human or engine, not " + quote(text));
}

}  // namespace

int run_play(const Arguments& arguments, Console& console) {
  PlaySettings settings;
  std::string file;
  Flags flags(kPlayUsage);
  add_game_flags(flags, settings.kind);
  flags.add("--first WHO", "who starts, as Black: human (the default) or engine",
            [&](const std::string& text) { settings.person = colour_if_first_is(text); });
  flags.add_integer("--strength N", "from 0, for a beginner, to 100", settings.strength, 0,
                    kFullStrength);
  flags.add_integer("--turn-ms MS", "the most time for a move or a hint", settings.turn_ms, 1,
                    INT32_MAX);
  flags.add_text("--load FILE", "go on with a game from a psq or SGF file", file);
  flags.add_integer("--seed N", "fixes the engine's random choices (default: a new one each time)",
                    settings.seed, 0, INT64_MAX);
  add_weights_flag(flags, settings.nnue);
  settings.seed = std::chrono::system_clock::now().time_since_epoch().count();
  flags.parse_flags_only(arguments);

  Sitting sitting(settings, console);
  if (!file.empty()) sitting.load(file);
  sitting.run();
  return kExitSuccess;
}

}  // namespace fivefold
