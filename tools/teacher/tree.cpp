#include "tools/teacher/tree.h"

#include <algorithm>
#include <cmath>

#include "lines/tactics.h"
#include "tools/teacher/fours.h"

namespace fivefold::teacher {
namespace {

constexpr float kExploration = 0.6F;
constexpr float kUntriedPenalty = 0.1F;
constexpr float kMistakeFading = 8;
constexpr float kLowestLogit = -20;

void prove(Node& node, Proven proven) {
  node.proven = proven;
  node.value = proven == Proven::draw ? 0.5F : static_cast<float>(proven == Proven::win);
}

void put_likeliest_last(std::vector<Edge>& edges) {
  if (edges.empty()) return;
  const auto by_prior = [](Edge a, Edge b) { return a.prior < b.prior; };
  std::iter_swap(std::max_element(edges.begin(), edges.end(), by_prior), edges.end() - 1);
}

Node& add_child(Node& node, std::vector<Edge>::iterator edge) {
  Node& child = *node.children.emplace_back(std::make_unique<Node>());
  child.parent = &node;
  child.reached_by = *edge;
  *edge = node.untried.back();
  node.untried.pop_back();
  put_likeliest_last(node.untried);
  return child;
}

// The PUCT rule.
Node& select_child(Node& node) {
  const float curiosity = kExploration * std::sqrt(static_cast<float>(node.visits));
  Node* best = nullptr;
  float best_score = -1;
  if (!node.untried.empty()) {
    best_score = node.value * (1 - 2 * kUntriedPenalty * (1 - node.value)) +
                 curiosity * node.untried.back().prior;
  }
  for (const auto& child : node.children) {
    const float score = child->worth() +
                        curiosity * child->reached_by.prior / static_cast<float>(1 + child->visits);
    if (child->is_refuted() || score <= best_score) continue;
    best = child.get();
    best_score = score;
  }
  return best != nullptr ? *best : add_child(node, node.untried.end() - 1);
}

// A mean over the visits, in which moves that turned out worse than the main one fade away. A
// plain mean would need many more visits to forget them.
float mean_value(const Node& node, const Node& main_child) {
  float total_weight = node.has_guess ? 1 : 0;
  float total = total_weight * node.guess;
  for (const auto& child : node.children) {
    if (child->is_refuted()) continue;
    const float loss = std::max(0.0F, main_child.worth() - child->worth());
    const float weight = static_cast<float>(child->visits) * std::exp(-kMistakeFading * loss);
    total_weight += weight;
    total += weight * child->worth();
  }
  return total / total_weight;
}

void learn_from_children(Node& node) {
  const Node* main_child = nullptr;
  for (const auto& child : node.children) {
    if (child->proven == Proven::loss) {
      prove(node, Proven::win);
      return;
    }
    if (child->is_refuted()) continue;
    if (main_child == nullptr || child->visits > main_child->visits) main_child = child.get();
  }
  if (main_child != nullptr) {
    node.value = mean_value(node, *main_child);
  } else if (node.untried.empty()) {
    prove(node, Proven::loss);
  } else {
    // The hope that lay in the refuted moves is gone.
    float prior_left = 0;
    for (const Edge edge : node.untried) prior_left += edge.prior;
    node.value = node.guess * std::sqrt(std::min(prior_left, 1.0F));
  }
}

void back_up(Node& leaf) {
  ++leaf.visits;
  for (Node* node = leaf.parent; node != nullptr; node = node->parent) {
    ++node->visits;
    learn_from_children(*node);
  }
}

}  // namespace

void open_node(Node& node, Position& position) {
  node.is_open = true;
  if (wins_by_fours(position, Effort::quick)) {
    prove(node, Proven::win);
  } else if (position.ply() >= kDrawStones) {
    prove(node, Proven::draw);
  } else {
    const Replies replies = find_replies(position);
    node.untried.reserve(replies.cells.size());
    for (const CellId cell : replies.cells) {
      if (!position.is_forbidden(cell)) node.untried.push_back({cell});
    }
    if (!node.untried.empty()) return;
    prove(node, replies.pressure == Pressure::none ? Proven::draw : Proven::loss);
  }
}

Node& child_for(Node& node, CellId move) {
  for (const auto& child : node.children) {
    if (child->reached_by.move == move) return *child;
  }
  return add_child(node, std::find_if(node.untried.begin(), node.untried.end(),
                                      [&](Edge edge) { return edge.move == move; }));
}

Node* descend(Node& start, Position& position) {
  for (Node* node = &start;;) {
    if (!node->is_open) open_node(*node, position);
    if (node->proven != Proven::none) {
      back_up(*node);
      return nullptr;
    }
    if (node->needs_guess()) return node;
    node = &select_child(*node);
    position.play(node->reached_by.move);
  }
}

void accept_guess(Node& leaf, float score, float draw_chance) {
  put_likeliest_last(leaf.untried);
  const float highest = leaf.untried.back().prior;
  float total = 0;
  for (Edge& edge : leaf.untried) {
    edge.prior = std::exp(std::max(kLowestLogit, edge.prior - highest));
    total += edge.prior;
  }
  for (Edge& edge : leaf.untried) edge.prior /= total;
  leaf.has_guess = true;
  leaf.guess = score;
  leaf.value = score;
  leaf.draw_chance = draw_chance;
  back_up(leaf);
}

}  // namespace fivefold::teacher
