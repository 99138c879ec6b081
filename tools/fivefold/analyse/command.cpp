#include "tools/fivefold/analyse/command.h"

#include <algorithm>
#include <optional>
#include <ostream>

#include "records/sgf.h"
#include "service/annotation.h"
#include "support/input_error.h"
#include "support/text_file.h"
#include "system/replaced_file.h"
#include "tools/fivefold/analyse/position.h"
#include "tools/fivefold/analyse/review_report.h"
#include "tools/fivefold/analyse/season.h"
#include "tools/fivefold/terminal/diagram_file.h"
#include "tools/fivefold/terminal/drawing.h"
#include "tools/fivefold/terminal/game_files.h"

namespace fivefold {
namespace {

void analyse_game(const LoadedGame& loaded, const AnalyseOptions& options, Console& console) {
  const std::size_t count = loaded.game.moves().size();
  if (count == 0) throw InputError("there are no moves to review");
  PlayerFilter filter(options.player);
  filter.passes(loaded.tree);
  filter.require_a_game();
  const ReviewRequest request = options.review_request(filter.side_in(loaded.tree));
  check_review(loaded, request);
  if (request.from == count && request.player == loaded.game.to_move()) {
    throw InputError("that player has no move to review");
  }
  std::optional<ReplacedFile> page;
  open_new_file(page, options.html, "--html");
  std::optional<ReplacedFile> sgf;
  open_new_file(sgf, options.sgf, "--sgf");
  DiagramFile(options.svg).write_game(loaded, describe_game(loaded));
  if (!options.json) {
    console.out << draw_board(loaded.game, wants_colour(console), loaded.notation)
                << describe_game(loaded) << std::endl;
  }

  Workbench workbench(options.engine);
  const auto show_progress = [&](std::size_t done) {
    if (!console.is_terminal || options.json) return;
    console.out << "\r\x1b[K";
    if (done < count) console.out << "Reviewed " << done << " of " << count << std::flush;
  };
  const std::vector<ReviewedMove> moves = run_review(loaded, request, workbench, show_progress);
  console.out << (options.json ? review_to_json(loaded, moves).dump() + "\n"
                               : review_text(loaded, moves));
  if (sgf) {
    sgf->write(format_sgf(annotated_tree(loaded, review_to_json(loaded, moves))));
    sgf->commit();
    if (!options.json) console.out << "Annotated game: " << shown_name(options.sgf) << '\n';
  }
  if (!page) return;
  page->write(review_page(loaded, moves));
  page->commit();
  if (!options.json) console.out << "Page: " << shown_name(options.html) << '\n';
}

}  // namespace

int run_analyse(const Arguments& arguments, Console& console) {
  AnalyseOptions options = parse_analyse_options(arguments);
  if (options.is_season) return review_season(options, console);
  std::optional<Book> book;
  if (!options.book.empty()) {
    options.input.fall_back_on(book.emplace(to_path(options.book)).kind().new_game());
  }
  const LoadedGame loaded = options.input.load(options.operands, console);
  try {
    if (options.review || (loaded.is_whole && !options.asks_about_position())) {
      analyse_game(loaded, options, console);
    } else {
      analyse_position(loaded, options, book ? &*book : nullptr, console);
    }
  } catch (const KeyError& error) {
    throw InputError(error.about_flag());
  }
  return kExitSuccess;
}

}  // namespace fivefold
