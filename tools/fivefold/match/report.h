#pragma once

#include <functional>

#include "tools/fivefold/match/folder.h"

namespace fivefold {

// Writes report.html. Reading the games is the slow part, so each is passed on to `also_visit`.
void write_report(const MatchFolder& folder,
                  const std::function<void(const GameResult&)>& also_visit);

}  // namespace fivefold
