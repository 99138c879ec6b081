#include "analysis/play_out.h"

namespace fivefold {
namespace {

void play_out(Game game, Analyst& analyst, Effort effort, Variation& win) {
  const Colour winner = game.to_move();
  game.play_all(win.moves);
  while (!game.is_over()) {
    const Report report = analyst.analyse(game, effort, 1, {});
    if (report.best.empty()) return;
    const Variation& rest = report.best[0];
    const int plies_left = plies_to_five(win.score) - static_cast<int>(win.moves.size());
    if ((game.to_move() == winner ? rest.score : -rest.score) < win_in(plies_left)) return;
    game.play(rest.moves[0]);
    win.moves.push_back(rest.moves[0]);
  }
}

}  // namespace

void play_out_missed_wins(const Game& game, Analyst& analyst, Effort effort,
                          std::vector<ReviewedMove>& moves) {
  Game before = game;
  for (std::size_t i = moves.size(); i-- > 0;) {
    before.undo();
    if (moves[i].flaw == Flaw::missed_win) play_out(before, analyst, effort, moves[i].best);
  }
}

}  // namespace fivefold
