// RenLib's .lib files: a tree of moves on 15x15, with no rule and no word on its character set.
#pragma once

#include <string>
#include <string_view>

#include "records/game_tree.h"
#include "support/input_error.h"

namespace fivefold {

class UnknownCharset : public InputError {
 public:
  using InputError::InputError;
};

// By its header. The oldest files have none, and are known only by their name.
bool is_renlib(std::string_view bytes);

// Without a `charset`, the texts must be UTF-8, or it throws UnknownCharset. Throws InputError.
GameTree parse_renlib(std::string_view bytes, std::string_view charset = "");

// Throws InputError unless the board is 15x15 and empty, and the character set has all the letters.
std::string format_renlib(const GameTree& tree, std::string_view charset = "");

}  // namespace fivefold
