#pragma once

#include "search/limits.h"
#include "search/score.h"

namespace fivefold {

// Time management: decides after each depth whether another is worth its time.
class Pacer {
 public:
  explicit Pacer(const Limits& limits) : limits_(limits) {}

  bool wants_more(int depth, Cell best_move, Score score, Milliseconds elapsed);

 private:
  bool is_settled(Score score);
  int percent_of_usual_time(Cell best_move, Score score);

  const Limits& limits_;
  Cell best_move_;
  Score recent_score_ = kDraw;
  int depths_seen_ = 0;
  int depths_unchanged_ = 0;
  int depths_forced_ = 0;
};

}  // namespace fivefold
