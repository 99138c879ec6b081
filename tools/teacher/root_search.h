// How the few visits of one move's search are spent, after Gumbel AlphaZero: sample some
// candidates, then halve them until two are left.
#pragma once

#include <vector>

#include "support/random.h"
#include "tools/teacher/tree.h"

namespace fivefold::teacher {

struct SearchSize {
  int candidates = 4;
  int visits = 20;
};

class RootSearch {
 public:
  // The root must have its guess.
  RootSearch(Node& root, SearchSize size) : root_(&root), size_(size), visits_left_(size.visits) {}

  // The children to visit once each, in any order or all at once. None when the search is over.
  std::vector<Node*> next_round(Random& random);

 private:
  void sample_candidates(Random& random);
  void keep_better_half();
  void plan_stage();

  Node* root_;
  SearchSize size_;
  int visits_left_;
  int rounds_left_ = 0;
  std::vector<Node*> candidates_;
};

struct Judgement {
  CellId best = kNoCell;
  float value = 0;
  std::vector<Edge> policy;  // better than the network's, in proportion; empty if all moves lose
};

// What a finished search has found.
Judgement judge_root(const Node& root);

// Any move of the root, by the network's policy at a high temperature.
CellId sample_wild_move(const Node& root, Random& random);

}  // namespace fivefold::teacher
