#pragma once

#include <array>
#include <vector>

#include "tools/train/cell_backprop.h"
#include "tools/train/target.h"

namespace fivefold {

// The part of Backprop from the cells to the policy's loss: ratings, the filter and the softmax.
class PolicyBackprop {
 public:
  PolicyBackprop(const Model& model, float loss_weight);

  void start_batch(Rule rule);

  // `weights` are those that the head chose for this position.
  Losses forward(const Position& position, const Target& target, CellBackprop& cells,
                 const FloatHead& head, const Views& weights);
  // The best-rated move of that position, or kNoCell if it had no choice.
  CellId favourite() const { return choices_.empty() ? kNoCell : favourite_; }
  // Adds to the gradients of the cells and the head, and returns that of the weights.
  Views backward(FloatHead& head_gradient);

  void finish_batch(Gradient& gradient) const;

 private:
  struct Choice {
    CellId id;
    FloatCell* cell;
    std::array<int, kRecentMoves> distances;  // -1 for an unknown move
    float logit = 0;
    float gradient = 0;
    bool is_filtered = false;
  };

  struct Tap {
    Views values;
    Views gradient;
  };

  // A choice that was rated again.
  struct Filtered {
    Views views;
    Choice* choice;
    int count;
    std::array<FloatCell*, kMostNeighbours> cells;
    std::array<Tap*, kMostNeighbours> taps;
  };

  void rate_choices(const Position& position, CellBackprop& cells, const FloatHead& head);
  void filter_choice(const Position& position, CellBackprop& cells, Choice& choice);
  Tap& tap_for(int number, Colour mover);
  float rate(const Views& views) const;
  const Choice& best_choice() const;
  Choice* choice_at(CellId cell);
  Losses score_choices(const Target& target);
  void backward_filter(const Filtered& filtered);

  const Model& model_;
  float loss_weight_;
  std::vector<Filter> filters_;  // by rule

  // The batch. Taps are added up from their terms when first used.
  Rule rule_ = Rule::freestyle;
  std::vector<Tap> taps_;                  // by mover, then by the filter's number
  std::vector<std::size_t> rows_of_taps_;  // likewise; 0 until the tap is used

  // The position.
  Views weights_{};
  std::vector<Choice> choices_;  // in the order of their cells
  CellId favourite_ = kNoCell;
  std::vector<Filtered> filtered_;
  std::size_t filtered_count_ = 0;
};

}  // namespace fivefold
