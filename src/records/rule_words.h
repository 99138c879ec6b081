#pragma once

#include <optional>
#include <string_view>

#include "game/rule.h"

namespace fivefold {

// The rule that other programs mean by words such as "RIF", "Soosyrv-8", "Standard Gomoku" or
// "Freestyle15". Nothing if a word is unknown, or if they leave the rule open, as "Gomoku" does.
std::optional<Rule> rule_from_words(std::string_view words);

}  // namespace fivefold
