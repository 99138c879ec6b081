#include "tools/fivefold/analyse/options.h"

#include <algorithm>

#include "cli/weights_flag.h"
#include "service/win_text.h"
#include "support/in_order.h"
#include "support/input_error.h"
#include "support/text.h"
#include "tools/fivefold/terminal/cell_flags.h"
#include "tools/fivefold/terminal/diagram_file.h"
#include "tools/fivefold/terminal/opening_rule_flag.h"

namespace fivefold {
namespace {

constexpr const char* kAnalyseUsage = R"(Usage: fivefold analyse [POSITION] [FLAGS]
       fivefold analyse FILE_OR_FOLDER... [FLAGS]

Shows the best moves in a position. A finished game is reviewed instead, move by
move. Several files, a folder or --game all are reviewed on all cores and summed
up; after an interruption the same command goes on.
)";

void require_one_question(const AnalyseOptions& options) {
  const AnalysisRequest& position = options.position;
  if (options.review && options.asks_about_position()) {
    throw InputError(
        "--lines, --exclude, --move, --heat-map and the like are for a position, not a review");
  }
  if (options.is_season && !options.svg.empty()) throw InputError("--svg is for one game");
  if (!options.is_season && !options.keep.empty()) {
    throw InputError("--keep is for several files, a folder or --game all");
  }
  if (!position.opening_rule && (position.fifths != 0 || !position.offers.empty())) {
    throw InputError("--fifths and --offers are for an --opening-rule");
  }
  if (position.opening_rule &&
      (position.balance != 0 || !position.excluded.empty() || !position.asked.empty())) {
    throw InputError("--opening-rule does not go with --balance, --exclude or --move");
  }
  if (position.balance != 0 && !options.book.empty())
    throw InputError("--balance does not use a --book");
}

void add_effort_flags(Flags& flags, Effort& effort) {
  flags.add_integer("--time-ms MS",
                    "time for a position; 0 for no limit (default 3000, in a review 300, and no "
                    "limit with --depth or --nodes)",
                    effort.time_ms, 0, INT32_MAX);
  flags.add_integer("--depth N", "depth limit", effort.depth, 1, 100);
  flags.add_integer("--nodes N", "node limit", effort.nodes, 1, std::int64_t{1} << 50);
}

void add_review_flags(Flags& flags, AnalyseOptions& options) {
  flags.heading("A game");
  flags.add_switch("--review", "review the game even if it is unfinished", options.review);
  flags.add_integer("--from N", "review from move N on, as after a prescribed opening",
                    options.from, 1, kMaxCells);
  flags.add("--player NAME", "judge only this player's games and moves",
            [&](const std::string& text) {
              options.player = trim(text);
              if (options.player.empty()) throw InputError("expected a name");
            });
  flags.add_text("--html FILE", "also write the review or the summary as a new page", options.html);
  flags.add_text("--sgf FILE", "also write the games with marks, comments and better lines",
                 options.sgf);
  flags.add_text("--keep FILE", "of many games, keep the reviews here, and reuse those it has",
                 options.keep);
}

}  // namespace

AnalyseOptions parse_analyse_options(const Arguments& arguments) {
  AnalyseOptions options;
  AnalysisRequest& position = options.position;
  position.effort.time_ms = -1;
  bool balance = false;
  bool threats = false;
  int stones = 0;
  int threads = 0;
  Flags flags(std::string(kAnalyseUsage) + kPositionHelp);
  options.input.allow_all_games();
  options.input.add_flags(flags);
  add_effort_flags(flags, position.effort);
  flags.add_integer(
      "--threads N",
      "search threads (default 1), or of many games how many at a time (default: all cores)",
      threads, 1, 256);
  flags.add_integer("--hash-mb N", "size of the table", options.engine.hash_mb, 1, kMostHashMb);
  add_weights_flag(flags, options.engine.nnue);
  flags.add_switch("--json", "print one JSON object", options.json);
  add_svg_flag(flags, options.svg);
  flags.heading("A position");
  flags.add_integer("--lines N", "how many of the best moves to show (default 3)", position.lines,
                    1, kMaxCells);
  flags.add("--exclude MOVES", "leave these moves out", adding_to(position.excluded));
  flags.add("--move MOVES", "look at this move alone, or at these", adding_to(position.asked));
  flags.add_switch("--heat-map", "show the line score of every cell", position.heat_map);
  flags.add_switch("--threats", "show what the opponent threatens, and the moves that stop it",
                   threats);
  flags.add("--by KIND", "with --threats, the wins that count: fours, threats (the default) or any",
            [&](const std::string& text) { position.threats = parse_win_kind(text); });
  flags.add_switch("--distinct", "list mirror twins once", position.distinct);
  flags.add_text("--book FILE", "let this book's results count where they are deeper or proved",
                 options.book);
  flags.heading("An opening");
  flags.add_switch("--balance", "rank the moves by how even they leave the game", balance);
  flags.add_integer("--stones N", "with --balance, 2 for pairs of moves (default 1)", stones, 1, 2);
  add_opening_rule_flag(flags, position.opening_rule, options.input);
  flags.add_integer("--fifths N", "the number of fifth moves that was named", position.fifths, 1,
                    kMostFifths);
  flags.add("--offers CELLS", "the fifth moves on offer",
            [&](const std::string& text) { position.offers = parse_moves(text); });
  add_review_flags(flags, options);
  options.operands = flags.parse(arguments);
  options.is_season = options.input.names_many_games(options.operands);
  if (options.is_season) {
    options.games_at_once = threads == 0 ? core_count() : threads;
  } else {
    options.engine.threads = std::max(threads, 1);
  }
  if (stones != 0 && !balance) throw InputError("--stones is for --balance");
  if (position.threats && !threats) throw InputError("--by is for --threats");
  if (threats && !position.threats) position.threats = WinKind::threats;
  if (balance) position.balance = std::max(stones, 1);
  options.review = options.review || options.is_season || options.from != 0 ||
                   !options.html.empty() || !options.sgf.empty() || !options.player.empty();
  require_one_question(options);
  require_different_files({options.html, options.svg, options.sgf, options.keep});
  return options;
}

}  // namespace fivefold
