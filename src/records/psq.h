// Piskvork's game files, which the Gomocup judge writes too.
#pragma once

#include <string>
#include <string_view>

#include "records/game_record.h"

namespace fivefold {

// A last move on an occupied cell, which the judge keeps, is left out. Throws InputError.
GameRecord parse_psq(std::string_view text);

std::string format_psq(const GameRecord& record);

}  // namespace fivefold
