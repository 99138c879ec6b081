// The standings for a spreadsheet.
#pragma once

#include <string>
#include <string_view>

#include "tools/fivefold/match/standings.h"

namespace fivefold {

// A quoted field. What a spreadsheet would take for a formula, a number, a date or a truth value
// gets an apostrophe before it, since quotes alone do not prevent that.
std::string csv_text(std::string_view text);

std::string standings_to_csv(const MatchSettings& settings, const Standings& standings);

}  // namespace fivefold
