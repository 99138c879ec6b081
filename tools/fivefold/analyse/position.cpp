#include "tools/fivefold/analyse/position.h"

#include <ostream>

#include "analysis/cell_ratings.h"
#include "book/consulting.h"
#include "game/symmetry.h"
#include "openings/balance.h"
#include "support/input_error.h"
#include "tools/fivefold/analyse/heat_map.h"
#include "tools/fivefold/analyse/position_report.h"
#include "tools/fivefold/terminal/description.h"
#include "tools/fivefold/terminal/opening_text.h"

namespace fivefold {
namespace {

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

class PositionAnalysis {
 public:
  PositionAnalysis(const LoadedGame& loaded, const AnalyseOptions& options, Book* book,
                   Console& console)
      : loaded_(loaded),
        options_(options),
        book_(book),
        console_(console),
        analyst_(options.nnue, options.hash_mb << 20, options.threads),
        barred_(barred_cells(loaded.game, loaded.notation, options)),
        heat_(options.heat_map ? rate_cells(loaded.game, options.nnue) : std::vector<RatedMove>()) {
  }

  void show_moves() {
    show_board();
    LiveTable table(console_, loaded_.notation);
    const Reporter reporter = [&](const Report& latest) {
      if (!options_.json) table.update(latest);
    };
    const Report report = options_.balance ? most_even_moves(reporter) : best_moves(reporter);
    if (report.best.empty()) throw InputError("every empty cell is forbidden or excluded");
    if (!options_.json) return table.finish(report);
    Json json = analysis_to_json(loaded_, report);
    if (options_.opening_rule) add_advice(json, *options_.opening_rule, {}, loaded_.notation);
    print(json);
  }

  void show_choices(const OpeningState& state) {
    if (effort().time_ms == 0 && effort().depth == 0 && effort().nodes == 0) {
      throw InputError("advice needs a limit: --time-ms, --depth or --nodes");
    }
    show_board();
    if (!options_.json) {
      console_.out << "Under " << opening_rule_name(state.rule) << ": "
                   << describe_duty(state, loaded_.notation) << "." << std::endl;
    }
    Judge judge = analyst_.judge(effort(), line_count(), {});
    const std::vector<Advice> advice = advise(judge, state);
    if (options_.json) {
      Json json = analysis_to_json(loaded_, judge.report());
      print(add_advice(json, state.rule, advice, loaded_.notation));
    } else {
      console_.out << advice_table(advice, loaded_.notation);
    }
  }

 private:
  Effort effort() const { return options_.effort_or(3000); }

  int line_count() const {
    if (options_.lines != 0) return options_.lines;
    return options_.asked.empty() ? 3 : static_cast<int>(options_.asked.size());
  }

  void show_board() {
    if (options_.json) return;
    CellLabels labels = heat_labels(heat_);
    for (const Cell cell : options_.excluded) labels[loaded_.notation.locate(cell)] = {'-', 0};
    console_.out << draw_board(loaded_.game, wants_colour(console_), loaded_.notation, labels);
    if (options_.heat_map) console_.out << "Line scores run from 9, the best cell, down to 0.\n";
    console_.out << describe_position(loaded_.game) << std::endl;
  }

  Report best_moves(const Reporter& reporter) {
    const Game& game = loaded_.game;
    Limits limits;
    limits.line_count = line_count();
    limits.barred = options_.distinct ? with_repeated_twins(game.board(), barred_) : barred_;
    const Search search = [&](const Situation&, const Limits& within) {
      return analyst_.analyse(game, effort(), within.line_count, within.barred, reporter);
    };
    const Situation situation = situation_of(game);
    return book_ != nullptr ? search_with_book(*book_, situation, limits, search)
                            : search(situation, limits);
  }

  Report most_even_moves(const Reporter& reporter) {
    Judge judge = analyst_.judge(effort(), line_count(), barred_);
    const Balance balance = {.stones = std::max(options_.stones, 1), .distinct = options_.distinct};
    return search_balance(judge, situation_of(loaded_.game), balance, reporter);
  }

  void print(Json& json) {
    if (options_.heat_map) json.set("heat_map", heat_to_json(heat_, loaded_.notation));
    console_.out << json.dump() << '\n';
  }

  const LoadedGame& loaded_;
  const AnalyseOptions& options_;
  Book* book_;
  Console& console_;
  Analyst analyst_;
  std::vector<Cell> barred_;
  std::vector<RatedMove> heat_;
};

}  // namespace

void analyse_position(const LoadedGame& loaded, const AnalyseOptions& options, Book* book,
                      Console& console) {
  const Game& game = loaded.game;
  GameInput::require_unfinished(game);
  if (book != nullptr) book->require_kind(kind_of(game.rule(), game.board()));
  PositionAnalysis analysis(loaded, options, book, console);
  if (!options.opening_rule) return analysis.show_moves();

  const OpeningState state = opening_after(*options.opening_rule, game, options.fifths,
                                           loaded.notation.locate(options.offers), loaded.notation);
  if (!state.duty().is_none()) return analysis.show_choices(state);
  if (!options.json) console.out << "The opening is over.\n";
  analysis.show_moves();
}

}  // namespace fivefold
