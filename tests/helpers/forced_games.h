// Seeded unfinished games of the kinds in which a forced score easily goes wrong.
#pragma once

#include <string_view>

#include "helpers/boards.h"

namespace fivefold {

// On 15x15. White stops two wins by fours only with h8, which is four steps from any stone.
constexpr std::string_view kFarDefenceMoves =
    "a2n8h1n13o15o3o13b8a14b3a8a13d15l9l8d7k10m7l11d9m12e7l6k4m5d6n4c6d8m6e6k9d5k12c4n10d10f13c11"
    "b2b12";

// Renju on 7x9. After b6 or c5, White can leave Black only forbidden cells.
constexpr std::string_view kNoMoveSoonMoves =
    "b3c8d4a8b2e9c3c6b9f7a5e5b5d9g2a6c1c7e3g7a3e8a2g8a1f9b1a9f2d7f1b8g3f3f5e6e1f6g4b7d2f8e2g6a7b4"
    "e4f4c4d3c9a4d6c2e7d1d8g1";

// The far defence turned and shifted, in either colour, with a few stones more or less, and with
// either side to move.
Game far_defence_game(Rule rule, Random& random);

// A few small groups, mostly of one colour, on a board that is otherwise empty.
Game distant_groups_game(Rule rule, Random& random);

// A small board with no four, filled until about `empty` cells are left. Those that are forbidden
// to Black stay empty.
Game packed_game(Rule rule, int empty, Random& random);

}  // namespace fivefold
