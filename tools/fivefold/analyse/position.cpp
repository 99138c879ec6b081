#include "tools/fivefold/analyse/position.h"

#include <algorithm>
#include <ostream>

#include "service/description.h"
#include "service/opening_text.h"
#include "tools/fivefold/analyse/position_report.h"
#include "tools/fivefold/terminal/cell_flags.h"
#include "tools/fivefold/terminal/diagram_file.h"
#include "tools/fivefold/terminal/drawing.h"

namespace fivefold {
namespace {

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

CellLabels heat_labels(const std::vector<RatedMove>& cells) {
  CellLabels labels;
  for (const RatedMove move : cells) {
    const int behind = (cells[0].rating() - move.rating()) / kRatingPerLogit;
    const int heat = std::max(CellLabel::kHottest - behind, 0);
    labels[cell_of(move.cell())] = {static_cast<char>('0' + heat), heat};
  }
  return labels;
}

void show_analysis(const LoadedGame& loaded, const AnalysisRequest& request,
                   PositionAnalysis& analysis, Console& console) {
  const std::optional<OpeningState>& opening = analysis.opening();
  if (request.opening_rule && !opening) console.out << "The opening is over.\n";
  CellLabels labels = heat_labels(analysis.heat());
  const std::optional<ThreatReport>& threats = analysis.threats();
  if (threats) {
    for (const Cell cell : threats->undecided()) labels.insert({cell, {'?', 0}});
    for (const Cell cell : threats->defences()) labels.insert({cell, {'+', CellLabel::kHottest}});
  }
  for (const Cell cell : request.excluded) labels[loaded.notation.locate(cell)] = {'-', 0};
  console.out << draw_board(loaded.game, wants_colour(console), loaded.notation, labels);
  if (request.heat_map) console.out << "Line scores run from 9, the best cell, down to 0.\n";
  console.out << describe_position(loaded.game) << '\n'
              << (threats ? threats->text() : "") << std::flush;

  if (opening) {
    console.out << "Under " << opening_rule_name(opening->rule) << ": "
                << describe_duty(*opening, loaded.notation) << "." << std::endl;
    analysis.run({});
    console.out << advice_table(analysis.advice(), loaded.notation);
  } else {
    LiveTable table(console, loaded.notation);
    analysis.run([&](const Report& latest) { table.update(latest); });
    table.finish(analysis.report());
  }
}

}  // namespace

void analyse_position(const LoadedGame& loaded, const AnalyseOptions& options, Book* book,
                      Console& console) {
  GameInput::require_unfinished(loaded.game);
  AnalysisRequest request = options.position;
  request.effort = options.effort_or(3000);
  request.book = book;
  require_empty_excluded(loaded, request.excluded);
  DiagramFile diagram(options.svg);
  Workbench workbench(options.engine);
  PositionAnalysis analysis(loaded, request, workbench);
  if (analysis.opening() && !request.effort.has_limit()) {
    throw InputError("advice needs a limit: --time-ms, --depth or --nodes");
  }
  if (options.json) {
    analysis.run({});
    console.out << analysis.to_json().dump() << '\n';
  } else {
    show_analysis(loaded, request, analysis, console);
  }
  const std::vector<Variation>& best = analysis.report().best;
  diagram.write_line(loaded, best.empty() ? std::vector<Cell>() : best[0].moves,
                     side_name(loaded.game.to_move()) + " to move");
}

}  // namespace fivefold
