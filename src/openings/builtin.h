#pragma once

#include <vector>

#include "records/openings.h"

namespace fivefold {

// For a game that has none stored. Fewer only if a small board has no more.
constexpr int kGeneratedCount = 50;

// Balanced openings for the rule and board of `start`, an empty game. They are stored for the
// leagues of Gomocup that have a list, and generated from a fixed seed for any other game.
std::vector<Opening> builtin_openings(const Game& start);

bool has_stored_openings(const Game& start);

}  // namespace fivefold
