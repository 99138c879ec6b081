#pragma once

#include <optional>
#include <vector>

#include "search/limits.h"
#include "search/report.h"
#include "search/transposition_table.h"
#include "search/workspace.h"

namespace fivefold {

// The legal moves that are not barred.
struct RootMoves {
  // The moves to search, the most promising first, each as a variation of one move. There is one
  // whenever there is any move, even if all of them lose.
  std::vector<Variation> listed;
  // All others. They are searched only once the listed moves are proved worse than `reserve_score`,
  // which is a proved loss under pressure and else the lowest evaluation.
  CellSet reserve;
  Score reserve_score = -kMaxEvaluation;

  bool needs_reserve(Score best_listed) const {
    return !reserve.empty() && is_loss(best_listed) && best_listed < reserve_score;
  }
};

RootMoves list_root_moves(Workspace& workspace, const Limits& limits);

// The answer if no search is needed: a static win, an only move, or the first stone.
std::optional<Variation> obvious_move(Workspace& workspace, const TranspositionTable& table,
                                      const Limits& limits, const RootMoves& root_moves);

}  // namespace fivefold
