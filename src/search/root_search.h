#pragma once

#include <array>
#include <vector>

#include "search/pacer.h"
#include "search/report.h"
#include "search/root_moves.h"
#include "search/stop_rule.h"
#include "search/tree_search.h"
#include "search/twins.h"

namespace fivefold {

// One thread's iterative deepening over the root moves, for one line or several (MultiPV).
class RootSearch {
 public:
  RootSearch(Workspace& workspace, Tables& tables, StopRule& stop_rule, const Board& board,
             const RootMoves& moves, int line_count);

  // Finds the best lines at this depth. Returns false if it was stopped first; what it had
  // finished by then still counts.
  bool deepen(int plies);

  Report report();
  std::vector<RootScore> root_scores() const;
  Difficulty difficulty() const;

 private:
  void add_moves(const std::vector<Variation>& moves);
  void rate_moves();
  void start_with_known_win();
  void put_win_first(CellId cell, Score score);
  void find_line(int rank, Depth depth);
  Score search_from(int rank, Question question);
  Score try_moves(int rank, Question question);
  bool can_wait(Cell move, Depth depth) const;
  void put_losses_last(int rank);
  void call_up_reserve();
  std::vector<Variation> lines(int ranks) const;
  Score score_root_move(Cell move, Question question, int moves_tried);

  Position& position_;
  Evaluator& evaluator_;
  const Margins& margins_;
  TranspositionTable& table_;
  StopRule& stop_rule_;
  NodeCounter counter_;
  TreeSearch tree_;
  Twins twins_;
  RootMoves root_;                           // its reserve is emptied when it joins the moves
  std::vector<Variation> moves_;             // the best first, and one for all mirror twins
  std::array<int, kMaxCells> shortfalls_{};  // how far each is rated below the best-rated move
  std::array<std::optional<Score>, kMaxCells> latest_scores_{};
  std::array<std::uint64_t, kMaxCells> nodes_spent_{};
  int line_count_;
  bool prunes_;
  int finished_depth_ = 0;
};

}  // namespace fivefold
