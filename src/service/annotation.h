// A review, written back into its game.
#pragma once

#include "records/position_reader.h"
#include "support/json.h"

namespace fivefold {

// What stands above the sentence on a marked move in a review's JSON. That is its comment, or only
// the mark if nothing is proved, because the sentence then says what the comment does.
std::string verdict_on(const Json& move);

// The better line of a move in a review's JSON: the win that it missed, or else the search's.
std::vector<Cell> better_line(const Json& move, Notation notation);

// The cells of an array of names.
std::vector<Cell> cells_of_names(const Json& names, Notation notation);

// The game's tree, in which each flawed move has gained a mark, a comment and the better line.
GameTree annotated_tree(const LoadedGame& loaded, const Json& review);

}  // namespace fivefold
