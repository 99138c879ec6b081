#pragma once

#include "lines/tactics.h"
#include "search/stop_rule.h"

namespace fivefold {

// VCF, victory by continuous fours: looks for a win in which every move is a four, ending in a
// static win. The mover must have no static win now. A win that it finds is certain, but to stay
// cheap enough for every leaf it skips fours that prepare nothing.
StaticWin find_vcf(Position& position, NodeCounter& counter);

// A static win, or else such a VCF. It takes a few hundred nodes at most, so it needs no clock.
StaticWin find_quick_win(Position& position);

}  // namespace fivefold
