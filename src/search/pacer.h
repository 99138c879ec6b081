#pragma once

#include "search/limits.h"
#include "search/margins.h"
#include "search/report.h"

namespace fivefold {

struct Difficulty {
  int percent_on_best = 0;  // of the nodes. A move without rivals takes nearly all.
  int uncertainty = 0;
};

// A move's share of the game's time that may still be used.
TimeBudget share_of_clock(Milliseconds usable, Milliseconds increment, int stones,
                          const Margins& margins);

// Time management: decides after each depth whether another is worth its time.
class Pacer {
 public:
  Pacer(const Limits& limits, const Margins& margins) : limits_(limits), margins_(margins) {}

  bool wants_more(const Report& report, Difficulty difficulty);

 private:
  bool is_settled(Score score);
  int percent_of_usual_time(Cell best_move, Score score);

  const Limits& limits_;
  const Margins& margins_;
  Cell best_move_;
  Score recent_score_ = kDraw;
  int depths_seen_ = 0;
  int depths_unchanged_ = 0;
  int depths_forced_ = 0;
};

}  // namespace fivefold
