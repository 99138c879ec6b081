#include "analysis/review.h"

#include <algorithm>

#include "game/symmetry.h"

namespace fivefold {
namespace {

// The score of a move, from that of the position after it.
Score one_ply_earlier(Score after) {
  if (is_win(after)) return loss_in(plies_to_five(after) + 1);
  if (is_loss(after)) return win_in(plies_to_five(after) + 1);
  return -after;
}

Effort times(int factor, Effort effort) {
  return {factor * effort.time_ms, effort.depth, factor * effort.nodes, effort.stop};
}

// Judges one move in the position before it.
class MoveReviewer {
 public:
  MoveReviewer(const Game& before, Cell cell, Analyst& analyst, Effort effort)
      : before_(before), cell_(cell), analyst_(analyst), effort_(effort) {}

  // `after` is the score of the position that the move led to, if the game went on from there.
  ReviewedMove review(std::optional<Score> after) {
    const Variation best = best_line(effort_);
    const bool was_best = best.moves[0] == cell_;
    if (after && (is_forced(*after) || !was_best)) return compare(one_ply_earlier(*after), best);
    return compare(was_best ? best.score : score_alone(effort_), best);
  }

  // What the `previous` move is proved to win or lose holds here too, even if the search of this
  // position did not reach so far.
  ReviewedMove carry_forward(const ReviewedMove& move, Score previous) {
    if (is_win(previous)) {
      const Score loss = loss_in(plies_to_five(previous) - 1);
      return compare(move.score, {std::min(move.best.score, loss), move.best.moves});
    }
    if (!is_loss(previous) || is_win(move.best.score)) return move;
    const std::optional<Variation> win = find_known_win();
    return win ? compare(move.score, *win) : move;
  }

 private:
  ReviewedMove compare(Score score, Variation best) {
    const bool was_best = best.moves[0] == cell_;
    if (is_loss(best.score)) score = std::min(score, best.score);
    if (was_best && is_win(best.score)) score = std::max(score, best.score);

    if (was_best && is_loss(score) && !is_loss(best.score)) {
      // That this move loses does not show that all do.
      const Report others = analyst_.analyse(before_, effort_, 1, {cell_});
      if (!others.best.empty()) best = others.best[0];
    } else if (!is_forced(score) && judge_move(best.score, score) != Flaw::none) {
      // A second, longer look before anybody is blamed.
      constexpr int kLonger = 3;
      score = score_alone(times(kLonger, effort_));
    }
    // A loss for the best move speaks for all moves, so this one's quicker loss cannot replace it.
    if (best.moves[0] == cell_ && !is_loss(best.score)) best.score = score;
    if (score > best.score) best = {score, {cell_}};
    return {cell_, score, best, judge_move(best.score, score)};
  }

  // The table usually still holds the proof. If not, the search is given more and more time.
  std::optional<Variation> find_known_win() {
    constexpr int kMostEffort = 256;
    Effort effort = effort_;
    for (int factor = 1; factor <= kMostEffort; factor *= 4) {
      const Variation best = best_line(times(factor, effort));
      if (is_win(best.score)) return best;
      if (effort.depth != 0) effort.depth += 2;
    }
    return std::nullopt;
  }

  // It starts with the move played, if that is a mirror twin of the best.
  Variation best_line(Effort effort) {
    const Variation best = analyst_.analyse(before_, effort, 1, {}).best[0];
    const Board& board = before_.board();
    for (const Symmetry symmetry : symmetries_of_stones(board)) {
      if (symmetry.image_of(best.moves[0], board) != cell_) continue;
      return {best.score, symmetry.image_of(best.moves, board)};
    }
    return best;
  }

  Score score_alone(Effort effort) {
    if (before_.judge(cell_) == Verdict::forbidden) return loss_in(2);
    return analyst_.analyse(before_, effort, 1, all_cells_but(before_.board(), {cell_}))
        .best[0]
        .score;
  }

  const Game& before_;
  Cell cell_;
  Analyst& analyst_;
  Effort effort_;
};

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

// From the end backwards, so that each search starts out knowing how the game went on. Then
// forwards, so that no proved result is forgotten.
std::vector<ReviewedMove> review_game(const Game& game, Analyst& analyst, Effort effort,
                                      const std::function<void(std::size_t)>& progress,
                                      std::size_t first_judged) {
  const std::vector<Cell>& cells = game.moves();
  std::vector<ReviewedMove> moves(cells.size());
  Game before = game;
  std::optional<Score> after;
  for (std::size_t i = cells.size(); i-- > 0;) {
    before.undo();
    const bool is_judged = i >= first_judged && cells[i] != kPass && !before.is_over();
    moves[i] = is_judged ? MoveReviewer(before, cells[i], analyst, effort).review(after)
                         : unjudged_move(cells[i]);
    after = is_judged ? std::optional(moves[i].best.score) : std::nullopt;
    progress(cells.size() - i);
  }
  for (std::size_t i = 1; i < cells.size(); ++i) {
    before.replay({cells[i - 1]});
    if (!moves[i].judged) continue;
    moves[i] =
        MoveReviewer(before, cells[i], analyst, effort).carry_forward(moves[i], moves[i - 1].score);
  }
  return moves;
}

void judge_only(Colour player, const Game& game, std::vector<ReviewedMove>& moves) {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (game.start().mover(i) != player) moves[i] = unjudged_move(moves[i].cell);
  }
}

std::optional<std::size_t> first_missed_win(const std::vector<ReviewedMove>& moves) {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].flaw == Flaw::missed_win) return i;
  }
  return std::nullopt;
}

}  // namespace fivefold
