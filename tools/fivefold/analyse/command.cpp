#include "tools/fivefold/analyse/command.h"

#include <algorithm>
#include <ostream>

#include "analysis/cell_ratings.h"
#include "analysis/play_out.h"
#include "cli/weights_flag.h"
#include "game/notation.h"
#include "support/input_error.h"
#include "system/replaced_file.h"
#include "tools/fivefold/analyse/heat_map.h"
#include "tools/fivefold/analyse/position_report.h"
#include "tools/fivefold/analyse/review_report.h"
#include "tools/fivefold/terminal/description.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {
namespace {

constexpr const char* kAnalyseUsage = R"(Usage: fivefold analyse [POSITION] [FLAGS]

Shows the best moves in a position. A finished game is reviewed instead, move by
move.
)";

struct AnalyseOptions {
  GameInput input;
  Arguments operands;
  Effort effort{.time_ms = -1};
  int threads = 1;
  std::size_t hash_mb = 128;
  SharedNnue nnue = built_in_nnue();
  bool json = false;

  int lines = 0;
  // As they were named, which is before the board's height is known.
  std::vector<Cell> excluded;
  std::vector<Cell> asked;
  bool heat_map = false;

  bool review = false;
  std::size_t from = 0;
  std::string html;

  bool asks_about_position() const {
    return lines != 0 || !excluded.empty() || !asked.empty() || heat_map;
  }
  Effort effort_or(std::int64_t usual_ms) const {
    Effort chosen = effort;
    if (chosen.time_ms < 0) chosen.time_ms = effort.depth == 0 && effort.nodes == 0 ? usual_ms : 0;
    return chosen;
  }
};

Flags::Setter adding_to(std::vector<Cell>& cells) {
  return [&cells](const std::string& text) {
    for (const Cell cell : parse_moves(text)) {
      if (std::find(cells.begin(), cells.end(), cell) == cells.end()) cells.push_back(cell);
    }
  };
}

AnalyseOptions parse_analyse_options(const Arguments& arguments) {
  AnalyseOptions options;
  Flags flags(std::string(kAnalyseUsage) + kPositionHelp);
  options.input.add_flags(flags);
  flags.add_integer("--time-ms MS",
                    "time for a position; 0 for no limit (default 3000, in a review 300, and no "
                    "limit with --depth or --nodes)",
                    options.effort.time_ms, 0, INT32_MAX);
  flags.add_integer("--depth N", "depth limit", options.effort.depth, 1, 100);
  flags.add_integer("--nodes N", "node limit", options.effort.nodes, 1, std::int64_t{1} << 50);
  flags.add_integer("--threads N", "search threads", options.threads, 1, 256);
  flags.add_integer("--hash-mb N", "size of the table", options.hash_mb, 1, 65536);
  add_weights_flag(flags, options.nnue);
  flags.add_switch("--json", "print one JSON object", options.json);
  flags.heading("A position");
  flags.add_integer("--lines N", "how many of the best moves to show (default 3)", options.lines, 1,
                    kMaxCells);
  flags.add("--exclude MOVES", "leave these moves out", adding_to(options.excluded));
  flags.add("--move MOVES", "look at this move alone, or at these", adding_to(options.asked));
  flags.add_switch("--heat-map", "show the line score of every cell", options.heat_map);
  flags.heading("A game");
  flags.add_switch("--review", "review the game even if it is unfinished", options.review);
  flags.add_integer("--from N", "review from move N on, as after a prescribed opening",
                    options.from, 1, kMaxCells);
  flags.add_text("--html FILE", "also write the review as a new page", options.html);
  options.operands = flags.parse(arguments);
  options.review = options.review || options.from != 0 || !options.html.empty();
  if (options.review && options.asks_about_position()) {
    throw InputError("--lines, --exclude, --move and --heat-map are for a position, not a review");
  }
  return options;
}

std::vector<Cell> barred_cells(const Game& game, Notation notation, const AnalyseOptions& options) {
  std::vector<Cell> barred = notation.locate(options.excluded);
  for (const Cell cell : barred) {
    if (game.board().is_empty(cell)) continue;
    throw InputError("--exclude: " + why_not_playable(game, cell, notation));
  }
  const std::vector<Cell> asked = notation.locate(options.asked);
  if (asked.empty()) return barred;
  for (const Cell cell : asked) {
    const std::string fault = why_not_playable(game, cell, notation);
    if (!fault.empty()) throw InputError("--move: " + fault);
  }
  for (const Cell cell : all_cells_but(game.board(), asked)) barred.push_back(cell);
  return barred;
}

// A terminal gets the table, redrawn in place. Anything else gets a line for each depth.
class LiveTable {
 public:
  LiveTable(Console& console, Notation notation) : console_(console), notation_(notation) {}

  void update(const Report& report) {
    constexpr std::size_t kMostRows = 20;  // the cursor cannot go back above the screen's top
    if (console_.is_terminal && report.best.size() <= kMostRows) {
      erase();
      console_.out << lines_table(report, notation_, true);
      rows_ = report.best.size() + 2;
    } else {
      console_.out << progress_line(report, notation_);
    }
    console_.out.flush();
  }

  void finish(const Report& report) {
    erase();
    console_.out << lines_table(report, notation_, false);
  }

 private:
  void erase() {
    if (rows_ != 0) console_.out << "\x1b[" << rows_ << "A\x1b[J";
  }

  Console& console_;
  Notation notation_;
  std::size_t rows_ = 0;
};

void analyse_position(const LoadedGame& loaded, const AnalyseOptions& options, Console& console) {
  const Game& game = loaded.game;
  const Notation notation = loaded.notation;
  GameInput::require_unfinished(game);
  const std::vector<Cell> barred = barred_cells(game, notation, options);
  const std::vector<RatedMove> heat =
      options.heat_map ? rate_cells(game, options.nnue) : std::vector<RatedMove>();
  if (!options.json) {
    CellLabels labels = heat_labels(heat);
    for (const Cell cell : options.excluded) labels[notation.locate(cell)] = {'-', 0};
    console.out << draw_board(game, wants_colour(console), notation, labels);
    if (options.heat_map) console.out << "Line scores run from 9, the best cell, down to 0.\n";
    console.out << describe_position(game) << std::endl;
  }

  LiveTable table(console, notation);
  const int usual_lines = options.asked.empty() ? 3 : static_cast<int>(options.asked.size());
  const Report report =
      Analyst(options.nnue, options.hash_mb << 20, options.threads)
          .analyse(game, options.effort_or(3000), options.lines != 0 ? options.lines : usual_lines,
                   barred, [&](const Report& latest) {
                     if (!options.json) table.update(latest);
                   });
  if (report.best.empty()) throw InputError("every empty cell is forbidden or excluded");
  if (options.json) {
    Json json = analysis_to_json(loaded, report);
    if (options.heat_map) json.set("heat_map", heat_to_json(heat, notation));
    console.out << json.dump() << '\n';
  } else {
    table.finish(report);
  }
}

void analyse_game(const LoadedGame& loaded, const AnalyseOptions& options, Console& console) {
  const std::size_t count = loaded.game.moves().size();
  if (count == 0) throw InputError("there are no moves to review");
  if (options.from > count) {
    throw InputError("--from " + std::to_string(options.from) + " is beyond the game's " +
                     std::to_string(count) + " moves");
  }
  const Effort effort = options.effort_or(300);
  if (effort.time_ms == 0 && effort.depth == 0 && effort.nodes == 0) {
    throw InputError("a review needs a limit: --time-ms, --depth or --nodes");
  }
  std::optional<ReplacedFile> page;
  open_new_file(page, options.html, "--html");
  if (!options.json) {
    console.out << draw_board(loaded.game, wants_colour(console), loaded.notation)
                << describe_game(loaded) << std::endl;
  }

  Analyst analyst(options.nnue, options.hash_mb << 20, options.threads);
  const auto show_progress = [&](std::size_t done) {
    if (!console.is_terminal || options.json) return;
    console.out << "\r\x1b[K";
    if (done < count) console.out << "Reviewed " << done << " of " << count << std::flush;
  };
  const std::size_t unjudged = options.from == 0 ? 0 : options.from - 1;
  std::vector<ReviewedMove> moves =
      review_game(loaded.game, analyst, effort, show_progress, unjudged);
  play_out_missed_wins(loaded.game, analyst, effort, moves);
  console.out << (options.json ? review_to_json(loaded, moves).dump() + "\n"
                               : review_text(loaded, moves));
  if (!page) return;
  page->write(review_page(loaded, moves));
  page->commit();
  if (!options.json) console.out << "Page: " << options.html << '\n';
}

}  // namespace

int run_analyse(const Arguments& arguments, Console& console) {
  const AnalyseOptions options = parse_analyse_options(arguments);
  const LoadedGame loaded = options.input.load(options.operands, console);
  if (options.review || (loaded.is_whole && !options.asks_about_position())) {
    analyse_game(loaded, options, console);
  } else {
    analyse_position(loaded, options, console);
  }
  return kExitSuccess;
}

}  // namespace fivefold
