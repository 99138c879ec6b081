// The balance search: the move, or the two moves, that leave the game nearest to even.
#pragma once

#include "openings/judge.h"

namespace fivefold {

struct Balance {
  int stones = 1;         // 1 or 2
  Score target = kDraw;   // the score that is wanted for the side to move
  bool distinct = false;  // list mirror twins once
};

// As many lines as the judge's limits ask for, the nearest first. Each begins with the stones, and
// is scored for the side to move now. There is none if no such stones can be played. `reporter`
// hears of each round.
Report search_balance(Judge& judge, const Situation& situation, Balance balance,
                      const Reporter& reporter = {});

}  // namespace fivefold
