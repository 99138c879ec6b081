#include "tools/fivefold/puzzles/command.h"

#include <ostream>

#include "cli/weights_flag.h"
#include "service/puzzles.h"
#include "support/text.h"
#include "system/replaced_file.h"
#include "tools/fivefold/terminal/game_files.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {
namespace {

constexpr const char* kPuzzlesUsage = R"(Usage: fivefold puzzles [FILE]... [FLAGS]

Makes puzzles from the wins that were missed or allowed in these game files or
folders, or else from self-play, and prints them as SGF. Each has a checked proof,
exactly one right first move, a theme and a grade.)";

struct PuzzlesOptions {
  Arguments files;
  PositionRequest reading;
  std::size_t count = 0;
  std::string player;
  std::string out;
  std::uint64_t seed = 1;
  SharedNnue nnue = built_in_nnue();
  bool built_in = false;
  bool json = false;

  GameKind kind() const {
    GameKind chosen = reading.size.value_or(GameKind());
    chosen.rule = reading.rule.value_or(Rule::freestyle);
    return chosen;
  }
};

PuzzlesOptions parse_puzzles_options(const Arguments& arguments) {
  PuzzlesOptions options;
  PositionRequest& reading = options.reading;
  Flags flags(kPuzzlesUsage);
  flags.add_integer("--count N", "at most so many (default: all, or from self-play 10)",
                    options.count, 1, kMostPuzzles);
  flags.add_text("--out FILE", "write the SGF to a new file, and print a list", options.out);
  flags.add_text("--player NAME", "only the wins that this player missed or allowed",
                 options.player);
  flags.add_switch("--built-in", "give the set that comes with Fivefold", options.built_in);
  flags.add("--rule NAME", std::string(kRuleHelp) + " (default: the file's, else freestyle)",
            [&](const std::string& text) { reading.rule = parse_rule(text); });
  flags.add("--size N", std::string(kSizeHelp) + " (default: the file's, else 15)",
            [&](const std::string& text) { reading.size.emplace().set_size(text); });
  flags.add("--rows SIDE", "where row 1 is: top (the default), or bottom as in renju books",
            [&](const std::string& text) { reading.rows = parse_row_origin(text); });
  flags.add_text("--charset NAME", kCharsetHelp, reading.charset);
  flags.add_integer("--seed N", "another gives other self-play games", options.seed, 0, INT32_MAX);
  add_weights_flag(flags, options.nnue);
  flags.add_switch("--json", "print one JSON object", options.json);
  options.files = flags.parse(arguments);
  if (options.built_in && !options.files.empty()) throw InputError("--built-in takes no files");
  if (!options.player.empty() && options.files.empty()) {
    throw InputError("--player is for the games of a file");
  }
  if (options.count == 0) {
    options.count =
        options.built_in || !options.files.empty() ? kMostPuzzles : kUsualSelfPlayPuzzles;
  }
  return options;
}

// False if some input had to be left out.
bool add_from_files(const PuzzlesOptions& options, PuzzleBatch& batch, Console& console) {
  PlayerFilter pupil(options.player);
  GameFiles files(options.reading, console, [&](const auto&, std::size_t, LoadedGame&& loaded) {
    if (pupil.passes(loaded.tree)) batch.add_from(loaded.game, pupil.side_in(loaded.tree));
    return !batch.is_full();
  });
  files.read(options.files);
  pupil.require_a_game();
  return files.errors().empty();
}

void list_puzzles(const PuzzleBatch& batch, const std::string& path, std::ostream& out) {
  std::size_t number = 0;
  for (const Puzzle& puzzle : batch.puzzles()) {
    out << ++number << ". " << describe_puzzle(puzzle) << '\n';
  }
  if (number != 0) out << counted(number, "puzzle", "puzzles") << " written to " << path << '\n';
}

}  // namespace

int run_puzzles(const Arguments& arguments, Console& console) {
  const PuzzlesOptions options = parse_puzzles_options(arguments);
  std::optional<ReplacedFile> file;
  open_new_file(file, options.out, "--out");
  const bool shows_progress = console.is_terminal && !options.json;
  PuzzleBatch batch(options.nnue, options.count, options.seed, kNeverStop, [&](std::size_t count) {
    if (shows_progress) console.out << "Found " << count << '\r' << std::flush;
  });
  bool is_whole = true;
  if (options.built_in) {
    batch.add_built_in(options.kind());
  } else if (options.files.empty()) {
    batch.add_from_self_play(options.kind());
  } else {
    is_whole = add_from_files(options, batch, console);
  }
  if (shows_progress) console.out << "\x1b[K";

  if (batch.puzzles().empty()) {
    print_warnings(console, {"no puzzle was found"});
  } else if (file) {
    file->write(batch.to_sgf());
    file->commit();
  }
  if (options.json) {
    console.out << batch.to_json(options.reading.rows).dump() << '\n';
  } else if (file) {
    list_puzzles(batch, options.out, console.out);
  } else {
    console.out << batch.to_sgf();
  }
  return is_whole ? kExitSuccess : kExitUsage;
}

}  // namespace fivefold
