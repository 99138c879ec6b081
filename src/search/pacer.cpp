#include "search/pacer.h"

#include <algorithm>

#include "search/margins.h"

namespace fivefold {

bool Pacer::wants_more(int depth, Cell best_move, Score score, Milliseconds elapsed) {
  if (depth == kMaxDepthPlies || depth == limits_.max_depth) return false;
  if (is_settled(score) && !limits_.analyse) return false;
  const int percent = percent_of_usual_time(best_move, score);
  if (!limits_.time || limits_.time->usual >= limits_.time->maximum) return true;
  return elapsed * 100 < limits_.time->usual * percent;
}

// A few more depths after a forced result find a quicker win or a longer resistance.
bool Pacer::is_settled(Score score) {
  depths_forced_ = is_forced(score) ? depths_forced_ + 1 : 0;
  return depths_forced_ > 3;
}

// A best move that keeps changing, or a falling score, marks a position that repays thought. The
// figures allow for the next depth taking about half as long again as all before it.
int Pacer::percent_of_usual_time(Cell best_move, Score score) {
  if (depths_seen_++ == 0) recent_score_ = score;
  depths_unchanged_ = best_move == best_move_ ? depths_unchanged_ + 1 : 0;
  best_move_ = best_move;
  const int fall = std::clamp(recent_score_ - score, -20, 60);
  recent_score_ = (2 * recent_score_ + score) / 3;
  return std::max(50, 130 - 14 * depths_unchanged_) * (100 + fall * 6 / 5) / 100;
}

}  // namespace fivefold
