#pragma once

#include <array>
#include <cassert>
#include <optional>
#include <span>

#include "eval/rated_move.h"
#include "lines/tactics.h"
#include "search/facts.h"
#include "search/path.h"
#include "search/workspace.h"

namespace fivefold {

struct PickedMove {
  CellId cell = kNoCell;
  int shortfall = 0;  // how far its rating lies below the best one
};

// Staged move ordering. Hands out the legal replies, the most promising first: the table's move,
// then the few that the position's facts list, and only then all others.
class MovePicker {
 public:
  static constexpr int kAnyShortfall = 2 * kMaxRating;

  // NOLINTNEXTLINE(*-member-init): clearing moves_ at every node would cost more than the node
  MovePicker(Workspace& workspace, Path& path, const Facts& facts, CellId table_move)
      : workspace_(workspace), path_(path), facts_(facts), table_move_(table_move) {
    assert(facts.is_listed);
  }

  // Nothing if the moves have run out, or the next one's shortfall is greater than this.
  std::optional<PickedMove> next(int most_shortfall);

  // Once all replies have been taken with no pressure: goes on to the cells far from every stone.
  void add_far_moves();

 private:
  enum class Stage : std::uint8_t { table_move, listing, listed, others };

  void take_up_listed();
  bool take_up_others(int most_shortfall);
  void take_up(Stage stage, std::size_t count);
  std::span<RatedMove> rate(const CellSet& cells);
  bool is_legal(CellId cell);

  Workspace& workspace_;
  Path& path_;
  const Facts& facts_;
  CellId table_move_;
  Stage stage_ = Stage::table_move;
  std::size_t count_ = 0;
  std::size_t taken_ = 0;
  RatedMove latest_ = kAboveAllMoves;
  int best_rating_ = -kMaxRating;
  std::array<RatedMove, kMaxCells> moves_;  // rated from the policy's best move down
};

}  // namespace fivefold
