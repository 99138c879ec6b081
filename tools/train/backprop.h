#pragma once

#include <array>

#include "lines/position.h"
#include "tools/train/gradient.h"
#include "tools/train/model.h"
#include "tools/train/policy_backprop.h"

namespace fivefold {

// Runs the float model forwards and backwards over a batch of one rule's positions, on one thread.
class Backprop {
 public:
  // `round_rows` is that of CellBackprop.
  Backprop(const Model& model, float policy_weight, bool round_rows);

  void start_batch(Rule rule);

  // Returns the value in logits.
  float forward(const Position& position, const Target& target);
  // Both for the position last given to forward().
  CellId favourite() const { return policy_.favourite(); }
  void backward();

  // Adds the batch's gradient, summed over its positions, and returns its losses.
  Losses finish_batch(Gradient& gradient);

 private:
  using Regions = std::array<Block, kRegionCount>;

  struct ViewSignals {
    Regions regions;
    std::array<Floats<kRegionOutputs>, kRegionCount> region_outputs;
  };

  void summarise(int view, const Regions& sums, const FloatReceived& received);

  Floats<kHiddenSize> backward_value();
  Floats<kHiddenSize> backward_policy();
  Regions backward_regions(int view, const Floats<std::size_t{2} * kViewSummary>& summary_gradient);

  const Model& model_;
  CellBackprop cells_;
  PolicyBackprop policy_;

  // The batch.
  Rule rule_ = Rule::freestyle;
  std::array<FloatHead, 2> heads_{};
  std::array<BackwardHead, 2> backward_heads_{};
  std::array<FloatHead, 2> head_gradients_{};
  Losses losses_;

  // The position.
  std::array<int, 2> colours_{};  // of the views, of which the mover's comes first
  std::array<ViewSignals, 2> views_{};
  Floats<std::size_t{2} * kViewSummary> summary_{};
  Floats<kHiddenSize> first_{};
  Floats<kHiddenSize> second_{};
  Floats<kCellChannels> policy_weights_{};
  float value_gradient_ = 0;
};

}  // namespace fivefold
