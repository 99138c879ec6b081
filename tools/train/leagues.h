// The kinds of game that the trainer plays: Gomocup's leagues.
#pragma once

#include <string_view>
#include <vector>

#include "game/game_kind.h"

namespace fivefold {

// Each is played as often as it is listed.
using Leagues = std::vector<GameKind>;

constexpr std::string_view kLeagueNames =
    "freestyle15, freestyle20, standard, renju, caro or caro-overline";

Leagues all_leagues();

// From names with commas between them. Throws InputError.
Leagues parse_leagues(std::string_view names);

}  // namespace fivefold
