#pragma once

#include <optional>
#include <vector>

#include "search/limits.h"
#include "search/report.h"
#include "search/transposition_table.h"
#include "search/workspace.h"

namespace fivefold {

// The moves to search at the root, the most promising first, each as a variation of one move. There
// is one whenever any legal move is not barred, even if all of them lose.
std::vector<Variation> list_root_moves(Workspace& workspace, const Limits& limits);

// The answer if no search is needed: a static win, an only move, or the first stone.
std::optional<Variation> obvious_move(Workspace& workspace, const TranspositionTable& table,
                                      const Limits& limits,
                                      const std::vector<Variation>& root_moves);

}  // namespace fivefold
