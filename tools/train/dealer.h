// Deals the training games out into batches, in an order that needs no memory and can be taken up
// at any step.
#pragma once

#include <array>
#include <cstdint>

#include "tools/train/dataset.h"

namespace fivefold {

// A pass deals each of a rule's games once, in a new order. A batch takes its games whole: that is
// 1.5 times as fast as taking every third position, and has left the same losses.
class Dealer {
 public:
  // A rule's deals from `first` up to `end`, counted through all passes.
  struct Batch {
    Rule rule;
    std::uint64_t first;
    std::uint64_t end;
  };

  // A batch has about `batch_labels` labels.
  Dealer(const Dataset& data, int batch_labels, std::uint64_t seed);

  // Steps may be skipped, but not asked for again.
  Batch batch_at(std::int64_t step);

  // Its place among the rule's training games.
  std::size_t game_of_deal(Rule rule, std::uint64_t deal) const;

 private:
  Batch next_batch();

  const Dataset& data_;
  int batch_labels_;
  std::uint64_t seed_;
  std::int64_t step_ = 0;
  std::array<std::uint64_t, kRules.size()> dealt_{};
};

}  // namespace fivefold
