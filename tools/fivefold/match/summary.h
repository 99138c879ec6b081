// A match in words.
#pragma once

#include <string>
#include <vector>

#include "tools/fivefold/match/standings.h"

namespace fivefold {

// "+35", "-7" or "+inf".
std::string format_elo(double elo);

std::string decision_name(Sprt::Decision decision);

// "+12 =1 -7".
std::string format_counts(const GameCounts& counts);

std::string format_decimals(double number, int decimals);

// "freestyle 15x15, 50 openings".
std::string describe_match(const MatchSettings& settings);

// Who plays what, for the start.
std::string format_heading(const MatchSettings& settings);

struct Finding {
  std::string label;
  std::string text;
  bool warns = false;
};

// The result apart from the cross table, one line each: Elo, forfeits, the SPRT and caveats.
std::vector<Finding> findings(const MatchSettings& settings, const Standings& standings);

// The cross table if there are more than two engines, and the findings.
std::string format_summary(const MatchSettings& settings, const Standings& standings);

}  // namespace fivefold
