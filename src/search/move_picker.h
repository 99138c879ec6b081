#pragma once

#include <array>
#include <optional>

#include "eval/rated_move.h"
#include "lines/tactics.h"
#include "search/workspace.h"

namespace fivefold {

struct PickedMove {
  CellId cell = kNoCell;
  int shortfall = 0;  // how far its rating lies below the best one
};

// Staged move ordering. Hands out the legal replies, the most promising first. The table's move
// comes before any move is generated or rated, since it often ends the node.
class MovePicker {
 public:
  // NOLINTNEXTLINE(*-member-init): clearing moves_ at every node would cost more than the node
  MovePicker(Workspace& workspace, CellId table_move)
      : workspace_(workspace), table_move_(table_move) {}

  std::optional<PickedMove> next();

  // Once next() has run out with no pressure: goes on to the cells far from every stone.
  void add_far_moves();

  // Known once the table's move is past.
  Pressure pressure() const { return pressure_; }

 private:
  static constexpr RatedMove kAboveAll = {0, kMaxRating};

  void generate();
  void rate(const CellSet& cells);

  Workspace& workspace_;
  CellId table_move_;
  bool table_move_offered_ = false;
  Pressure pressure_ = Pressure::none;
  int count_ = -1;  // until the moves are generated
  int taken_ = 0;
  RatedMove latest_ = kAboveAll;
  int best_rating_ = -kMaxRating;
  std::array<RatedMove, kMaxCells> moves_;
};

}  // namespace fivefold
