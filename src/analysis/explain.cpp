#include "analysis/explain.h"

#include <algorithm>

#include "game/wins.h"

namespace fivefold {
namespace {

class Explainer {
 public:
  Explainer(const Game& before, const ReviewedMove& move, Analyst& analyst, Solver& solver,
            Effort effort)
      : before_(before), move_(move), analyst_(analyst), solver_(solver), effort_(effort) {}

  Explanation explain() {
    Explanation why;
    if (!is_legal_here(move_.cell)) return why;
    const Game after = after_move(move_.cell);
    if (move_.flaw == Flaw::missed_win) {
      const std::vector<Cell> others = all_cells_but(before_.board(), {move_.best.moves[0]});
      why.missed = ProvedWin::of(solve(before_, WinKind::any, others));
    }
    if (!why.missed && !after.is_over()) {
      // A quiet win is not worth the time unless the search has seen one.
      why.allowed =
          ProvedWin::of(solve(after, is_loss(move_.score) ? WinKind::any : WinKind::threats));
    }
    if (why.allowed) why.stops = find_stops(why.allowed->kind);
    note_misstep(after, why);
    return why;
  }

 private:
  // A recorded game may hold a pass, or end with a foul.
  bool is_legal_here(Cell cell) const { return before_.judge(cell) == Verdict::legal; }

  Game after_move(Cell cell) const {
    Game after = before_;
    after.play(cell);
    return after;
  }

  Solution solve(const Game& game, WinKind kind, const std::vector<Cell>& barred = {}) {
    Limits limits = proving_limits(effort_, kind == WinKind::any ? 4 : 1);
    limits.barred = barred;
    return solver_.solve(game, kind, limits, *effort_.stop);
  }

  // Of the moves that the search would not mark, those after which such a win is ruled out.
  std::vector<Cell> find_stops(WinKind kind) {
    constexpr int kMostStops = 3;
    std::vector<Cell> stops;
    if (kind == WinKind::any) return stops;
    for (const Variation& line :
         analyst_.analyse(before_, effort_, kMostStops, {move_.cell}).best) {
      const Cell cell = line.moves[0];
      if (is_loss(line.score) || judge_move(move_.best.score, line.score) != Flaw::none) continue;
      const std::optional<Game> later = after_four_and_pass(before_, cell);
      if (later && solve(*later, kind).answer != SolveAnswer::no_win) continue;
      const Game after = after_move(cell);
      if (after.is_over() || solve(after, kind).answer == SolveAnswer::no_win)
        stops.push_back(cell);
    }
    return stops;
  }

  void note_misstep(const Game& after, Explanation& why) const {
    const std::vector<Cell> fives = fives_prepared_by(before_, move_.cell);
    const auto blocks_three = [&](Cell cell) {
      const Colour opponent = other(before_.to_move());
      return has_open_three(before_.board(), before_.rule(), opponent) &&
             !has_open_three(after_move(cell).board(), before_.rule(), opponent);
    };
    // A five that is passed up or left is the whole story.
    const std::optional<ProvedWin>& win = why.missed ? why.missed : why.allowed;
    if (fives.size() == 1 && after.judge(fives[0]) == Verdict::legal && !blocks_five() &&
        !(win && win->line.size() == 1)) {
      why.misstep = Misstep::wasted_four;
      why.block = fives[0];
    } else if (blocks_three(move_.cell) &&
               std::any_of(why.stops.begin(), why.stops.end(), blocks_three)) {
      why.misstep = Misstep::wrong_end;
    }
  }

  bool blocks_five() const {
    return wins(before_.board(), before_.rule(), move_.cell, other(before_.to_move()));
  }

  const Game& before_;
  const ReviewedMove& move_;
  Analyst& analyst_;
  Solver& solver_;
  Effort effort_;
};

}  // namespace

void explain_flaws(const Game& game, Analyst& analyst, Solver& solver, Effort effort,
                   std::vector<ReviewedMove>& moves) {
  Game before = game;
  for (std::size_t i = moves.size(); i-- > 0;) {
    before.undo();
    if (moves[i].flaw == Flaw::none) continue;
    moves[i].explanation = Explainer(before, moves[i], analyst, solver, effort).explain();
  }
}

}  // namespace fivefold
