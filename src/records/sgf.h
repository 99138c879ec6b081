// Smart Game Format, game type 4. It is written as c-gomoku-cli does, and read as any program does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/game_tree.h"

namespace fivefold {

// The letters of columns and rows, from 0.
constexpr std::string_view kSgfLetters = "abcdefghijklmnopqrstuvwxyzABCDEF";

// Whether a game starts anywhere in the text.
bool is_sgf(std::string_view text);

// The main line of each game in the text, which is UTF-8 whatever it declares. Throws InputError.
std::vector<GameRecord> parse_sgf(std::string_view text);

// Each game with its variations, comments, labels and marks. A label on an empty point counts as a
// move there.
std::vector<GameTree> parse_sgf_trees(std::string_view text);

// One game and a blank line. Several in a row make a valid file.
std::string format_sgf(const GameRecord& record);
std::string format_sgf(const GameTree& tree);

}  // namespace fivefold
