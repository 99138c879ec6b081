// Positions as the module's callers give them. fivefold.d.mts describes the JSON.
#pragma once

#include "records/position_reader.h"
#include "support/json.h"

namespace fivefold {

// The value of a key that may be missing or null.
const Json* given(const Json& request, std::string_view key);
std::int64_t integer_or(const Json& request, std::string_view key, std::int64_t usual,
                        std::int64_t low, std::int64_t high);
std::string text_or(const Json& request, std::string_view key, const std::string& usual = "");

// From the keys rule, width, height and rows, each of which has a default.
PositionRequest usual_game_of(const Json& request);

// From those, set_up and moves.
LoadedGame position_of(const Json& request);

// The same, if a move is left to make.
LoadedGame unfinished_position_of(const Json& request);

// What the referee says of it.
Json describe_to_json(const LoadedGame& loaded);

}  // namespace fivefold
