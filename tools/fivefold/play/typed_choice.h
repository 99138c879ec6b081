// What a person types at a step of an opening rule.
#pragma once

#include <string>
#include <string_view>

#include "openings/opening_rule.h"

namespace fivefold {

// As in "black, white, or 2 cells".
std::string expected_answer(const OpeningState& state);

// A colour, or cells with perhaps a number of fifth moves after them. One cell in place of a colour
// takes the colour to move. Whether the rule allows it is not checked. Throws InputError.
Choice parse_choice(const OpeningState& state, std::string_view text, Notation notation);

}  // namespace fivefold
