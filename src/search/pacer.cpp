#include "search/pacer.h"

#include <algorithm>

namespace fivefold {

TimeBudget share_of_clock(Milliseconds usable, Milliseconds increment, int stones,
                          const Margins& margins) {
  const Milliseconds usual = usable / margins.moves_to_go(stones) + increment * 3 / 4;
  return {std::min(usual, usable), std::min(4 * usual, usable)};
}

bool Pacer::wants_more(const Report& report, Difficulty difficulty) {
  const Variation& best = report.best[0];
  if (report.depth == kMaxDepthPlies || report.depth == limits_.max_depth) return false;
  if (limits_.wanted_plies != 0 &&
      (best.score >= win_in(limits_.wanted_plies) || is_loss(best.score))) {
    return false;
  }
  if (is_settled(best.score) && !limits_.analyse) return false;
  const int for_difficulty = margins_.percent_for_rivals(difficulty.percent_on_best) *
                             margins_.percent_for_sharpness(difficulty.uncertainty) / 100;
  const int percent = percent_of_usual_time(best.moves[0], best.score) * for_difficulty / 100;
  if (!limits_.time || limits_.time->usual >= limits_.time->maximum) return true;
  return report.elapsed * 100 < limits_.time->usual * percent;
}

// A few more depths after a forced result find a quicker win or a longer resistance.
bool Pacer::is_settled(Score score) {
  depths_forced_ = is_forced(score) ? depths_forced_ + 1 : 0;
  return depths_forced_ > 3;
}

int Pacer::percent_of_usual_time(Cell best_move, Score score) {
  if (depths_seen_++ == 0) recent_score_ = score;
  depths_unchanged_ = best_move == best_move_ ? depths_unchanged_ + 1 : 0;
  best_move_ = best_move;
  const Score fall = recent_score_ - score;
  recent_score_ = (2 * recent_score_ + score) / 3;
  return margins_.percent_for_stability(depths_unchanged_) * margins_.percent_for_fall(fall) / 100;
}

}  // namespace fivefold
