// Wins by fours and by threats as docs/solving.md defines them, with the plain referee alone.
#pragma once

#include "game/situation.h"

namespace fivefold {

// For `threat_plies`: each move must threaten a win by fours, however long.
constexpr int kAnyWinByFours = 0;

// For `plies`: more than any game has.
constexpr int kAnyLength = 10'000;

// Whether the mover makes five within `plies` when each of its moves must threaten a five within
// `threat_plies`: 1 for fours, 3 for open threes as well. It tries every move and every defence.
bool wins_by_plain_threats(const Situation& situation, int threat_plies, int plies = kAnyLength);

// The same question for the opponent, once its move has been made. That move counts in `plies`.
bool loses_to_plain_threats(const Situation& attacked, int threat_plies, int plies = kAnyLength);

}  // namespace fivefold
