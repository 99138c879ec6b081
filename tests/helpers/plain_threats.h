#pragma once

#include "game/situation.h"

namespace fivefold {

// Whether the mover wins when each of its moves must threaten a five within `threat_plies`: 1 for
// fours, 3 for open threes as well. It tries every defence, with the plain referee alone.
bool wins_by_plain_threats(const Situation& situation, int threat_plies);

}  // namespace fivefold
