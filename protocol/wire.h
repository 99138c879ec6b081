// The spelling of the Gomocup protocol. The readers throw InputError.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/game_state.h"
#include "game/notation.h"

namespace fivefold {

// A line split after its first word: a command and its arguments, or a key and its value.
struct Phrase {
  std::string word;       // in lower case
  std::string_view rest;  // trimmed, and a view of the line
};

Phrase split_phrase(std::string_view line);

// Any text as one MESSAGE line, which is short enough for every manager.
std::string message_line(std::string_view text);

// "x,y"
Cell parse_point(std::string_view text);
std::string format_points(std::span<const Cell> cells);

// "x,y,f", a line of a BOARD block.
Placement parse_placement(std::string_view text);

}  // namespace fivefold
