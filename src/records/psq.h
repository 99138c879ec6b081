// Piskvork's game files, which the Gomocup judge writes too, and its older .rec files.
#pragma once

#include <string>
#include <string_view>

#include "records/game_record.h"

namespace fivefold {

// By the first lines alone. A psq file that has lost its header counts, and is refused for that.
bool is_psq(std::string_view text);
bool is_rec(std::string_view text);

// A last move on an occupied cell, which the judge keeps, is left out. The judge's league gives
// the rule. Throws InputError.
GameRecord parse_psq(std::string_view text);

// Two names, then moves counted from 0. No size is stored, so the board is Piskvork's usual 20x20,
// or the smallest larger square that holds the moves. Throws InputError.
GameRecord parse_rec(std::string_view text);

// The format has no place for set-up stones, so the record must have none.
std::string format_psq(const GameRecord& record);

}  // namespace fivefold
