#pragma once

#include "tools/fivefold/match/folder.h"

namespace fivefold {

// Writes games.sgf, results.pgn, standings.csv, summary.json and report.html anew from the folder's
// games.
void write_exports(const MatchFolder& folder);

}  // namespace fivefold
