// Soft policy targets: the chance that a much deeper search would choose each root move.
#pragma once

#include <vector>

#include "search/report.h"
#include "tools/train/game_file.h"

namespace fivefold {

// Soft targets are compared with the ratings divided by this. That keeps the ratings as far apart
// as best moves alone make them, which is the scale of the search's margins.
constexpr float kSoftTemperature = 1.45F;

// In proportion to that chance, among the candidates of one position.
float odds_of(Candidate candidate, CellId best);

// The likeliest moves of a search at that ply, the likeliest first. None if its result is forced.
std::vector<Candidate> candidates_of(const Report& report, int ply);

}  // namespace fivefold
