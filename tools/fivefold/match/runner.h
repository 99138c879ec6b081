#pragma once

#include "cli/program.h"
#include "tools/fivefold/match/folder.h"
#include "tools/fivefold/match/remarks.h"

namespace fivefold {

// What may change from one sitting of a match to the next.
struct RunOptions {
  int concurrency = 1;
  bool log = false;
};

// Plays the games that the folder lacks, until the SPRT decides or runs out of new games, or the
// user interrupts. Games under way at that moment are dropped. Throws if a game cannot be saved or
// an engine's file is gone. `remarks` are what each engine said at the roll call.
void play_missing_games(MatchFolder& folder, const RunOptions& options,
                        const std::vector<Remarks>& remarks, Console& console);

}  // namespace fivefold
