// Smart Game Format, game type 4, as c-gomoku-cli writes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/game_record.h"

namespace fivefold {

// The letters of columns and rows, from 0.
constexpr std::string_view kSgfLetters = "abcdefghijklmnopqrstuvwxyzABCDEF";

// The main line of each game in the text. Throws InputError.
std::vector<GameRecord> parse_sgf(std::string_view text);

// One game and a blank line. Several in a row make a valid file.
std::string format_sgf(const GameRecord& record);

}  // namespace fivefold
