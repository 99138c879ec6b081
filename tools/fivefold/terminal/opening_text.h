// The steps of an opening rule in words.
#pragma once

#include <string>
#include <vector>

#include "cli/flags.h"
#include "openings/adviser.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {

// --opening-rule. Those of renju make renju the rule, where nothing else gives one.
void add_opening_rule_flag(Flags& flags, std::optional<OpeningRule>& rule, GameInput& input);

// As in "take Black or White, or add 2 stones and leave the choice to the opponent".
std::string describe_duty(const OpeningState& state, Notation notation);

// As in "take White and play j9, naming 3 fifth moves". With `by_other`, "takes White and plays".
std::string describe_choice(const Choice& choice, Notation notation, bool by_other = false);

// A line for each, with its win chance.
std::string advice_table(const std::vector<Advice>& advice, Notation notation);

}  // namespace fivefold
