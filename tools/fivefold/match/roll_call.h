#pragma once

#include "tools/fivefold/match/settings.h"

namespace fivefold {

// Starts each engine once before any game, and throws with the cause if one cannot start. An engine
// without a name gets the one from its answer to ABOUT, or its file's. Equal names are numbered.
void call_roll(MatchSettings& settings);

}  // namespace fivefold
