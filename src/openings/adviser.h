// Advice under any opening rule. It looks ahead through the opponent's swaps and offers.
#pragma once

#include <vector>

#include "openings/judge.h"
#include "openings/opening_rule.h"

namespace fivefold {

struct Advice {
  Choice choice;
  Score score = kDraw;  // for the player who decides. It is an estimate, and never a forced result.
};

// The choices at this point, the best first. Of the ways to add stones there are as many as the
// judge's limits ask lines for. The opening must not be over. Throws InputError if the board has
// too few different cells for the offers.
std::vector<Advice> advise(Judge& judge, const OpeningState& state);

// How many lines pick_choice() wants.
int lines_to_pick_from(const OpeningState& state);

// What the engine plays. It draws its first stones from those that are about equally good, so that
// nobody can prepare against it.
Choice pick_choice(const OpeningState& state, const std::vector<Advice>& advice, Random& random);

}  // namespace fivefold
