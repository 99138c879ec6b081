#include "tools/teacher/root_search.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace fivefold::teacher {
namespace {

constexpr float kCandidateTemperature = 1.2F;
constexpr float kWildTemperature = 2.5F;

// How many logits a whole point is worth. Small differences mean more in a lopsided position.
float value_scale(const Node& root) {
  return 12 / std::sqrt(root.value * (1 - root.value) + 0.01F);
}

float improved_logit(const Node& child) {
  return std::log(child.reached_by.prior) + value_scale(*child.parent) * child.worth();
}

std::vector<Edge> unrefuted_edges(const Node& root) {
  std::vector<Edge> edges = root.untried;
  for (const auto& child : root.children) {
    if (!child->is_refuted()) edges.push_back(child->reached_by);
  }
  return edges;
}

bool is_likelier(Edge a, Edge b) {
  return a.prior > b.prior;
}

// With Gumbel noise on the logits, the top few edges are a sample without replacement.
Edge with_noise(Edge edge, float temperature, Random& random) {
  const float uniform = std::clamp(static_cast<float>(random.fraction()), 1e-7F, 1 - 1e-7F);
  return {edge.move, std::log(edge.prior) / temperature - std::log(-std::log(uniform))};
}

// The quickest proof of a win, or the toughest defence.
Judgement judge_proven_root(const Node& root) {
  const bool wins = root.proven == Proven::win;
  const Node* best = root.children.front().get();
  const auto merit = [&](const Node& child) {
    return std::pair(child.proven == Proven::loss, wins ? -child.visits : child.visits);
  };
  for (const auto& child : root.children) {
    if (merit(*child) > merit(*best)) best = child.get();
  }
  Judgement judgement{best->reached_by.move, root.value, {}};
  if (wins) judgement.policy.push_back({judgement.best, 1});
  return judgement;
}

// The worth assumed for a move that was not tried: that of the tried ones, by their priors.
float untried_worth(const Node& root) {
  float total_prior = 0;
  float total = 0;
  for (const auto& child : root.children) {
    total_prior += child->reached_by.prior;
    total += child->reached_by.prior * child->worth();
  }
  const auto visits = static_cast<float>(root.visits);
  return (root.guess + visits * total / total_prior) / (1 + visits);
}

}  // namespace

std::vector<Node*> RootSearch::next_round(Random& random) {
  if (root_->proven != Proven::none) return {};
  std::erase_if(candidates_, [](const Node* child) { return child->is_refuted(); });
  if (candidates_.empty()) {
    sample_candidates(random);
    plan_stage();
  } else if (visits_left_ <= 0) {
    return {};
  } else if (rounds_left_ == 0) {
    keep_better_half();
    plan_stage();
  }
  --rounds_left_;
  visits_left_ -= static_cast<int>(candidates_.size());
  return candidates_;
}

// The network's first choice is always among them, so that the labels do not depend on luck.
void RootSearch::sample_candidates(Random& random) {
  std::vector<Edge> edges = unrefuted_edges(*root_);
  std::iter_swap(edges.begin(), std::min_element(edges.begin(), edges.end(), is_likelier));
  std::transform(edges.begin() + 1, edges.end(), edges.begin() + 1,
                 [&](Edge edge) { return with_noise(edge, kCandidateTemperature, random); });
  const int count = std::min(size_.candidates, static_cast<int>(edges.size()));
  std::partial_sort(edges.begin() + 1, edges.begin() + count, edges.end(), is_likelier);
  for (int i = 0; i < count; ++i) candidates_.push_back(&child_for(*root_, edges[i].move));
}

void RootSearch::keep_better_half() {
  std::sort(candidates_.begin(), candidates_.end(),
            [](const Node* a, const Node* b) { return improved_logit(*a) > improved_logit(*b); });
  if (candidates_.size() > 2) candidates_.resize((candidates_.size() + 1) / 2);
}

void RootSearch::plan_stage() {
  const int count = static_cast<int>(candidates_.size());
  const int stages = std::max(1, static_cast<int>(std::bit_width(candidates_.size() - 1)));
  rounds_left_ = std::max(1, visits_left_ / (stages * count));
}

Judgement judge_root(const Node& root) {
  if (root.proven != Proven::none) return judge_proven_root(root);

  const Node* best = nullptr;
  for (const auto& child : root.children) {
    if (child->is_refuted()) continue;
    if (best == nullptr || improved_logit(*child) > improved_logit(*best)) best = child.get();
  }
  const auto visits = static_cast<float>(best->visits);
  Judgement judgement{best->reached_by.move, (root.guess + visits * best->worth()) / (1 + visits),
                      root.untried};

  const float top = improved_logit(*best);
  const float untried_factor =
      std::exp(value_scale(root) * std::min(untried_worth(root), best->worth()) - top);
  for (Edge& edge : judgement.policy) edge.prior *= untried_factor;
  for (const auto& child : root.children) {
    if (child->is_refuted()) continue;
    judgement.policy.push_back({child->reached_by.move, std::exp(improved_logit(*child) - top)});
  }
  return judgement;
}

CellId sample_wild_move(const Node& root, Random& random) {
  std::vector<Edge> edges = unrefuted_edges(root);
  for (Edge& edge : edges) edge = with_noise(edge, kWildTemperature, random);
  return std::min_element(edges.begin(), edges.end(), is_likelier)->move;
}

}  // namespace fivefold::teacher
