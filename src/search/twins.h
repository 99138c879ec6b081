#pragma once

#include <vector>

#include "game/symmetry.h"
#include "lines/cell_set.h"
#include "search/report.h"

namespace fivefold {

// The mirror twins among the root moves. One cell is searched for all of them, so they get one
// score. It is the same cell whichever of them are barred, so asking for each alone gives one too.
class Twins {
 public:
  // `allowed` holds the moves that may be reported.
  Twins(const Board& board, const CellSet& allowed)
      : board_(board), symmetries_(symmetries_of_stones(board)), allowed_(allowed) {}

  // The cell that is searched for this one.
  Cell representative(Cell cell) const;

  // The variation as it runs from each allowed twin of its first move.
  std::vector<Variation> images_of(const Variation& variation) const;

 private:
  Board board_;
  std::vector<Symmetry> symmetries_;
  CellSet allowed_;
};

}  // namespace fivefold
