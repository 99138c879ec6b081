#include "tools/fivefold/openings/command.h"

#include <ostream>

#include "cli/game_flags.h"
#include "cli/weights_flag.h"
#include "game/notation.h"
#include "openings/generator.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/text_file.h"
#include "system/replaced_file.h"

namespace fivefold {
namespace {

constexpr const char* kOpeningsUsage = R"(Usage: fivefold openings [FLAGS]
       fivefold openings --convert FILE [--size N] [--notation NAME]

Prints random openings that a short search finds balanced, no two of them alike
under the board's symmetries. Or prints those of a file in the chosen notation.)";

struct OpeningsOptions {
  GameKind kind;
  OpeningRecipe recipe;
  SharedNnue nnue = built_in_nnue();
  int count = 50;
  std::uint64_t seed = 1;
  std::optional<std::string> file_to_convert;
  bool as_offsets = false;
  std::string out;
};

void set_stone_range(OpeningRecipe& recipe, const std::string& text) {
  constexpr int kMostStones = 60;
  const std::size_t dash = text.find('-');
  const std::string most = dash == std::string::npos ? text : text.substr(dash + 1);
  recipe.fewest_stones = static_cast<int>(integer_in_range(text.substr(0, dash), 1, kMostStones));
  recipe.most_stones = static_cast<int>(integer_in_range(most, recipe.fewest_stones, kMostStones));
}

bool names_offsets(const std::string& notation) {
  const std::string name = to_lower(notation);
  if (name == "offsets" || name == "offset") return true;
  if (name == "moves" || name == "pos") return false;
  throw InputError("expected moves or offsets, not " + quote(notation));
}

OpeningsOptions parse_openings_options(const Arguments& arguments) {
  OpeningsOptions options;
  OpeningRecipe& recipe = options.recipe;
  Flags flags(kOpeningsUsage);
  add_game_flags(flags, options.kind);
  flags.add("--notation NAME", "moves, as in h8i9 (default), or offsets, as in 0,0, 1,1",
            [&](const std::string& name) { options.as_offsets = names_offsets(name); });
  flags.add("--convert FILE", "read the openings from a file in either notation",
            [&](const std::string& path) { options.file_to_convert = path; });
  flags.add_text("--out FILE", "write to a new file instead of printing", options.out);
  flags.heading("Generating");
  flags.add_integer("--count N", "how many openings", options.count, 1, kMaxOpenings);
  flags.add_integer("--seed N", "another seed gives other openings", options.seed, 0, INT64_MAX);
  flags.add("--stones N[-M]", "stones in each (default 3-7)",
            [&](const std::string& text) { set_stone_range(recipe, text); });
  flags.add_integer("--spread N", "the side of the square that holds them", recipe.spread, 2,
                    kMaxSide);
  flags.add_integer("--nodes N", "nodes for judging a candidate", recipe.nodes, 1, 1'000'000'000);
  flags.add_real("--margin X", "how far the win chance may be from 0.5", recipe.margin, 0.001, 0.5);
  add_weights_flag(flags, options.nnue);
  flags.parse_flags_only(arguments);
  return options;
}

}  // namespace

int run_openings(const Arguments& arguments, Console& console) {
  const OpeningsOptions options = parse_openings_options(arguments);
  std::optional<ReplacedFile> file;
  open_new_file(file, options.out, "--out");

  const Game start = options.kind.new_game();
  const std::vector<Opening> openings =
      options.file_to_convert ? read_opening_file(to_path(*options.file_to_convert), start)
                              : OpeningGenerator(options.recipe, options.nnue)
                                    .distinct(start, options.count, options.seed);
  std::string text;
  for (const Opening& opening : openings) {
    text += options.as_offsets ? format_offsets(opening, start.board()) : format_moves(opening);
    text += '\n';
  }
  if (file) {
    file->write(text);
    file->commit();
  } else {
    console.out << text;
  }
  if (!options.file_to_convert && static_cast<int>(openings.size()) < options.count) {
    throw std::runtime_error("found only " + std::to_string(openings.size()) +
                             " openings; try more --stones, or a wider --spread or --margin");
  }
  return kExitSuccess;
}

}  // namespace fivefold
