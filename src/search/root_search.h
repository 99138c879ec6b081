#pragma once

#include <array>
#include <vector>

#include "search/report.h"
#include "search/stop_rule.h"
#include "search/tree_search.h"

namespace fivefold {

// One thread's iterative deepening over the root moves, for one line or several (MultiPV).
class RootSearch {
 public:
  RootSearch(Workspace& workspace, TranspositionTable& table, StopRule& stop_rule,
             std::vector<Variation> moves, int line_count);

  // Finds the best lines at this depth. Returns false if it was stopped first; what it had
  // finished by then still counts.
  bool deepen(int plies);

  Report report();

 private:
  void rate_moves(Evaluator& evaluator);
  void recall_win();
  void find_line(int rank, Depth depth);
  Score search_from(int rank, Question question);
  Score score_root_move(Cell move, Question question, int moves_tried);

  Position& position_;
  TranspositionTable& table_;
  StopRule& stop_rule_;
  NodeCounter counter_;
  TreeSearch tree_;
  std::vector<Variation> moves_;             // the best first
  std::array<int, kMaxCells> shortfalls_{};  // how far each is rated below the best-rated move
  int line_count_;
  int finished_depth_ = 0;
};

}  // namespace fivefold
