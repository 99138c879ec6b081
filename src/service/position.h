// Positions as requests give them.
#pragma once

#include "records/position_reader.h"
#include "service/request.h"

namespace fivefold {

// From the keys rule, width, height and rows, each of which has a default.
PositionRequest usual_game_of(const Json& request);

// From those, set_up and moves.
LoadedGame position_of(const Json& request);

// The same for an item of a list in the request, whose rule, size and rows are those of the request
// unless it has its own.
LoadedGame listed_position_of(const Json& item, const Json& request);

// As position_of(), if a move is left to make.
LoadedGame unfinished_position_of(const Json& request);

// As they are named, which is before Notation::locate().
std::vector<Cell> named_cells(const Json& request, std::string_view key);

// The empty ones of the cells that the key exclude has named. Throws KeyError for one off the
// board.
std::vector<Cell> excluded_cells(const LoadedGame& loaded, const std::vector<Cell>& named);

// What the referee says of it.
Json describe_to_json(const LoadedGame& loaded);

}  // namespace fivefold
