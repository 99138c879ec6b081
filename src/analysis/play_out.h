// Continues a forced win to the five. The search's own line ends once the rest is plain to it.
#pragma once

#include "analysis/review.h"

namespace fivefold {

// Lengthens the better line of each missed win in this review of the game. A line stops short of
// the five where a search with this effort cannot confirm the win in the plies that are left.
void play_out_missed_wins(const Game& game, Analyst& analyst, Effort effort,
                          std::vector<ReviewedMove>& moves);

}  // namespace fivefold
