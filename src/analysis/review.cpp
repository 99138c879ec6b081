#include "analysis/review.h"

#include <algorithm>

namespace fivefold {
namespace {

// The score of a move, from that of the position after it.
Score one_ply_earlier(Score after) {
  if (is_win(after)) return loss_in(plies_to_five(after) + 1);
  if (is_loss(after)) return win_in(plies_to_five(after) + 1);
  return -after;
}

// `after` is the score of the position that the move led to, if the game went on from there.
ReviewedMove review_move(const Game& before, Cell cell, std::optional<Score> after,
                         Analyst& analyst, Effort effort) {
  const auto score_alone = [&](Effort spent) {
    return analyst.analyse(before, spent, 1, all_cells_but(before.board(), {cell})).best[0].score;
  };
  ReviewedMove move{cell, kDraw, analyst.analyse(before, effort, 1, {}).best[0]};
  const bool was_best = move.best.moves[0] == cell;
  if (after && (is_forced(*after) || !was_best)) {
    move.score = one_ply_earlier(*after);
  } else {
    move.score = was_best ? move.best.score : score_alone(effort);
  }
  if (was_best && is_win(move.best.score)) move.score = std::max(move.score, move.best.score);

  // A second, longer look before anybody is blamed.
  if (!is_forced(move.score) && judge_move(move.best.score, move.score) != Flaw::none) {
    constexpr int kLonger = 3;
    move.score = score_alone({kLonger * effort.time_ms, effort.depth, kLonger * effort.nodes});
  }
  if (was_best || move.score > move.best.score) {
    if (!was_best) move.best.moves = {cell};
    move.best.score = move.score;
  }
  move.flaw = judge_move(move.best.score, move.score);
  return move;
}

ReviewedMove unjudged_move(Cell cell) {
  return {.cell = cell, .best = {kDraw, {cell}}, .judged = false};
}

}  // namespace

Flaw judge_move(Score best, Score played) {
  constexpr double kMistake = 0.15;
  constexpr double kBlunder = 0.3;
  if (is_win(best) && !is_win(played)) return Flaw::missed_win;
  const double loss = win_chance(best) - win_chance(played);
  return loss >= kBlunder ? Flaw::blunder : loss >= kMistake ? Flaw::mistake : Flaw::none;
}

// From the end backwards, so that each search starts out knowing how the game went on.
std::vector<ReviewedMove> review_game(const Game& game, Analyst& analyst, Effort effort,
                                      const std::function<void(std::size_t)>& progress,
                                      std::size_t first_judged) {
  std::vector<ReviewedMove> moves;
  std::optional<Score> after;
  for (Game before = game; !before.moves().empty();) {
    const Cell cell = before.moves().back();
    before.undo();
    moves.push_back(before.moves().size() < first_judged
                        ? unjudged_move(cell)
                        : review_move(before, cell, after, analyst, effort));
    after = moves.back().best.score;
    progress(moves.size());
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

std::optional<std::size_t> first_missed_win(const std::vector<ReviewedMove>& moves) {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].flaw == Flaw::missed_win) return i;
  }
  return std::nullopt;
}

}  // namespace fivefold
