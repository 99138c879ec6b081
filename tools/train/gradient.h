#pragma once

#include <cstdint>
#include <vector>

#include "tools/train/model.h"

namespace fivefold {

// A gradient for each of a model's blocks, of which a batch uses few.
class Gradient {
 public:
  explicit Gradient(const Model& model)
      : blocks_(model.blocks().size()), is_used_(model.blocks().size()) {}

  const std::vector<std::size_t>& used() const { return used_; }
  bool uses(std::size_t block) const { return is_used_[block] != 0; }
  const Block& operator[](std::size_t block) const { return blocks_[block]; }

  void add(std::size_t block, const Block& values) {
    if (block == 0) return;
    if (is_used_[block] == 0) used_.push_back(block);
    is_used_[block] = 1;
    add_scaled(blocks_[block], values, 1);
  }

  // To each of the row's terms. An entry beyond its limits may only be pulled back.
  void add_to_row(const Model& model, std::size_t row, const Block& slopes) {
    const Model::RowTerms& terms = model.terms(row);
    const auto inwards = [&](Lanes slope, Lanes value) {
      const Lanes capped = value > terms.ceiling ? (slope > 0 ? slope : Lanes{}) : slope;
      return value < -kRowLimit ? (capped < 0 ? capped : Lanes{}) : capped;
    };
    Block values;
    assign(values, inwards, slopes, model.unclipped_row(row));
    for (const std::uint32_t block : terms.blocks) add(block, values);
  }

  void clear() {
    for (const std::size_t block : used_) {
      blocks_[block] = {};
      is_used_[block] = 0;
    }
    used_.clear();
  }

 private:
  std::vector<Block> blocks_;
  std::vector<std::uint8_t> is_used_;
  std::vector<std::size_t> used_;
};

}  // namespace fivefold
