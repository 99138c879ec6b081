// A Monte Carlo search tree that also proves wins and losses.
#pragma once

#include <memory>
#include <vector>

#include "lines/position.h"

namespace fivefold::teacher {

constexpr int kDrawStones = kMaxPlies;

// A drawn game is only recognised where it ends; wins and losses are passed up the tree.
enum class Proven : std::uint8_t { none, win, loss, draw };

struct Edge {
  CellId move = kNoCell;
  float prior = 1;
};

// Values and proofs are those of the side to move at the node.
struct Node {
  Node* parent = nullptr;
  Edge reached_by;
  Proven proven = Proven::none;
  bool is_open = false;    // its moves are listed, or it ends the game
  bool has_guess = false;  // a node with one move never gets one
  int visits = 0;
  float guess = 0;        // the network's expected score
  float draw_chance = 0;  // the network's too
  float value = 0;
  std::vector<Edge> untried;  // the likeliest is last
  std::vector<std::unique_ptr<Node>> children;

  std::size_t move_count() const { return untried.size() + children.size(); }
  bool needs_guess() const { return !has_guess && move_count() > 1; }
  // As its parent sees it.
  float worth() const { return 1 - value; }
  bool is_refuted() const { return proven == Proven::win; }
};

// Lists the moves of the node, or proves it. The position was set up with an empty board.
void open_node(Node& node, Position& position);

// Finds or makes the child for one of the node's moves.
Node& child_for(Node& node, CellId move);

// Plays down from the node to one that needs the network. If the line ends in a proof, that is
// backed up and there is no such node. The caller takes the moves back.
Node* descend(Node& start, Position& position);

// Takes the network's answer, with logits in place of the priors in `untried`, and backs it up.
void accept_guess(Node& leaf, float score, float draw_chance);

}  // namespace fivefold::teacher
