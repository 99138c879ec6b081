// A game as a list of its legal moves, each with its remarks: the plain form of `read` and `write`.
#pragma once

#include "records/position_reader.h"
#include "support/json.h"

namespace fivefold {

// What the list cannot hold is named in its warnings. Throws InputError if it would be too long.
Json study_to_json(LoadedGame loaded);

// Without the rule. Throws InputError.
GameTree tree_of_study(const Json& request);

// The moves of the loaded game alone, under the header of its tree.
GameTree only_the_game(const LoadedGame& loaded);

// "black", "white", "draw" or null.
Json winner_to_json(Result result);
// The result that the key winner gives in those words, if any.
std::optional<Result> given_result(const Json& request);

}  // namespace fivefold
