#pragma once

#include "game/situation.h"

namespace fivefold {

// Whether the mover can force a five within so many plies, its own move being the first. It tries
// every defence, with the plain referee alone.
bool can_force_five(const Situation& situation, int plies);

// The same question once the mover has chosen `move`.
bool forces_five(const Situation& situation, Cell move, int plies);

}  // namespace fivefold
