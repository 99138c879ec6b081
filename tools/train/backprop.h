#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lines/position.h"
#include "tools/train/gradient.h"
#include "tools/train/model.h"
#include "tools/train/policy_backprop.h"

namespace fivefold {

// Runs the float model forwards and backwards over a batch of one rule's positions, on one thread.
class Backprop {
 public:
  // With `round_rows` the rows are used as they will be exported, which a gradient check cannot.
  Backprop(const Model& model, float policy_weight, bool round_rows);

  void start_batch(Rule rule);

  // Returns the value in logits.
  float forward(const Position& position, const Target& target);
  // For the position last given to forward().
  void backward();

  // Adds the batch's gradient, summed over its positions, and returns its losses.
  Losses finish_batch(Gradient& gradient);

 private:
  using View = Block;

  // A window's two rows, or their gradients, by colour.
  using Rows = std::array<View, 2>;

  // Where a batch keeps a window's rows. Those without stones are kept below kFirstPlaceWithStones.
  using Place = std::uint16_t;
  static constexpr Place kNotLoaded = 0;
  static constexpr Place kFirstPlaceWithStones = 64;

  // An empty cell that has a stone in sight.
  struct LiveCell : FloatCell {
    std::array<Place, kDirectionCount> lines;
    int region;
  };

  struct ViewSignals {
    std::array<View, kRegionCount> regions;
    std::array<Floats<kRegionOutputs>, kRegionCount> region_outputs;
  };

  using RegionGradients = std::array<View, kRegionCount>;

  Place load_rows(Window window);
  void find_live_cells(const Position& position);
  void sum_cells();
  void summarise(int view);

  Floats<kHiddenSize> backward_value();
  Floats<kHiddenSize> backward_policy();
  RegionGradients backward_regions(int view,
                                   const Floats<std::size_t{2} * kViewSummary>& summary_gradient);
  void backward_cells(const std::array<RegionGradients, 2>& region_gradients);

  const Model& model_;
  bool round_rows_;
  PolicyBackprop policy_;

  // The batch. Rows are added up from their terms when first used.
  Rule rule_ = Rule::freestyle;
  std::array<FloatHead, 2> heads_{};
  std::array<FloatHead, 2> head_gradients_{};
  std::vector<Place> places_;  // by Window
  std::vector<Window> loaded_;
  std::array<Place, 2> next_places_{};  // without stones, and with
  std::vector<Rows> rows_;
  std::vector<Rows> row_gradients_;
  Losses losses_;

  // The position.
  std::array<int, 2> colours_{};  // of the views
  std::vector<LiveCell> cells_;
  std::size_t cell_count_ = 0;
  FloatCell quiet_cell_{};  // stands for all the others; its gradient is never used
  FloatCells cell_places_{};
  std::array<ViewSignals, 2> views_{};
  Floats<std::size_t{2} * kViewSummary> summary_{};
  Floats<kHiddenSize> first_{};
  Floats<kHiddenSize> second_{};
  Floats<kCellChannels> policy_weights_{};
  float value_gradient_ = 0;
};

}  // namespace fivefold
