#include "tools/train/leagues.h"

#include <algorithm>
#include <array>
#include <string>

#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

struct League {
  std::string_view name;
  GameKind kind;
};

constexpr std::array<League, 6> kLeagues = {{
    {"freestyle15", {Rule::freestyle, 15, 15}},
    {"freestyle20", {Rule::freestyle, 20, 20}},
    {"standard", {Rule::standard, 15, 15}},
    {"renju", {Rule::renju, 15, 15}},
    {"caro", {Rule::caro, 15, 15}},
    {"caro-overline", {Rule::caro_overline, 15, 15}},
}};

}  // namespace

// The two kinds of caro share one league's games.
Leagues all_leagues() {
  return parse_leagues(
      "freestyle15,freestyle20,standard,renju,caro,"
      "freestyle15,freestyle20,standard,renju,caro-overline");
}

Leagues parse_leagues(std::string_view names) {
  Leagues leagues;
  for (const std::string_view name : split(names, ',')) {
    const auto league = std::ranges::find(kLeagues, to_lower(trim(name)), &League::name);
    if (league == kLeagues.end()) {
      throw InputError("expected " + std::string(kLeagueNames) + ", not " + quote(name));
    }
    leagues.push_back(league->kind);
  }
  return leagues;
}

}  // namespace fivefold
