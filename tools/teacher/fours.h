// The teacher's own search for wins by fours. The engine's is tuned for its leaves and changes with
// its play; this one decides which positions get labels, and must mean the same from run to run.
#pragma once

#include "lines/position.h"

namespace fivefold::teacher {

// A quick look skips the fours that build nothing else, and gives up sooner.
enum class Effort : std::uint8_t { quick, thorough };

// True only if the mover can force a static win by fours alone. The position is left as it was.
bool wins_by_fours(Position& position, Effort effort);

}  // namespace fivefold::teacher
