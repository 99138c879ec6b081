// The opening explorer of the service: the counts of a book, for games that are held in memory.
#pragma once

#include "book/tally.h"
#include "service/job.h"

namespace fivefold {

// Adds the keys games, black_wins, draws and white_wins.
Json& add_tally(Json& json, const Tally& tally);

Json call_explore(const Job& job);

}  // namespace fivefold
