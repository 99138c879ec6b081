#include "tools/train/model.h"

#include <cmath>
#include <cstring>

#include "eval/rated_move.h"
#include "support/random.h"

namespace fivefold {
namespace {

// Where the shared terms of the rows lie among the blocks. The rows' own terms follow them.
constexpr std::uint32_t kFirstShapesBlock = kFirstRowBlock;
constexpr std::uint32_t kFirstSideBlock = kFirstShapesBlock + kShapeCount * kShapeCount;
constexpr std::uint32_t kFirstInnerBlock = kFirstSideBlock + 128;

constexpr float kBiasOne = kWeightOne * kSignalOne;

float spread_evenly(Random& random, float reach) {
  return reach * static_cast<float>(2 * random.fraction() - 1);
}

int quantise(float value, float one, int limit) {
  const auto bound = static_cast<float>(limit);
  return static_cast<int>(std::lround(std::clamp(value * one, -bound, bound)));
}

// Calls `visit(real, integer, one, limit)` for each number of the two heads.
template <class SomeFloatHead, class SomeHead, class Visit>
void for_each_number(SomeFloatHead& floats, SomeHead& integers, const Visit& visit) {
  for_each_layer(floats, integers, [&](auto& real, auto& layer) {
    for (int output = 0; output < std::ssize(layer.biases); ++output) {
      visit(real.biases[output], layer.biases[output], kBiasOne, kMaxBias);
      for (int input = 0; input < std::ssize(real.weights); ++input) {
        visit(real.weights[input][output], layer.weights[layer.index(input, output)], kWeightOne,
              kMaxWeight);
      }
    }
  });
  for (int age = 0; age < kRecentMoves; ++age) {
    for (int i = 0; i < kDistanceClasses; ++i) {
      visit(floats.nearness[age][i], integers.nearness[age][i], kRatingPerLogit, kMaxWeight);
    }
  }
}

}  // namespace

Model::Model() {
  tables_.reserve(kRules.size());
  for (const Rule rule : kRules) tables_.emplace_back(rule);
  blocks_.resize(kFirstInnerBlock + table(Rule::freestyle).windows().folded_count());
  for (int family = 0; family < kFamilyCount; ++family) add_rows(family);
}

Model::Model(std::uint64_t seed) : Model() {
  Random random(seed);
  FloatHead head{};
  for_each_layer(head, head, [&](auto& layer, auto&) {
    const float reach = std::sqrt(2 / static_cast<float>(layer.weights.size()));
    for (auto& weights : layer.weights) {
      for (float& weight : weights) weight = spread_evenly(random, reach);
    }
    layer.biases.fill(0.05F);
  });
  set_head_term(head_terms(0)[0], head);
  for (std::uint32_t block = kFirstShapesBlock; block < kFirstInnerBlock; ++block) {
    for (float& value : blocks_[block]) value = spread_evenly(random, 0.15F);
  }
  for (const RowTerms& row : row_terms_) {
    if (row.ceiling == 0) blocks_[row.blocks[0]].fill(-0.01F);
  }
}

Model::Model(const Weights& weights) : Model() {
  for (int family = 0; family < kFamilyCount; ++family) {
    const Family& integers = weights.families[family];
    FloatHead head{};
    for_each_number(head, integers.head, [](float& real, auto integer, float one, int) {
      real = static_cast<float>(integer) / one;
    });
    set_head_term(head_terms(family)[1], head);
    auto entry = integers.rows.begin();
    for (std::size_t row = first_rows_[family]; row < first_rows_[family + 1]; ++row) {
      for (float& value : blocks_[terms(row).blocks[0]])
        value = static_cast<float>(*entry++) / kCellOne;
    }
  }
}

void Model::add_rows(int family) {
  const Rule rule = rule_of_family(family);
  const Windows& windows = table(rule).windows();
  const Windows& inner_windows = table(Rule::freestyle).windows();
  const std::size_t first = first_rows_[family];
  first_rows_[family + 1] = first + windows.folded_count();
  row_terms_.resize(first_rows_[family + 1]);
  const std::size_t first_block = blocks_.size();
  blocks_.resize(first_block + windows.folded_count());

  for (const Colour view : kColours) {
    if (family_of(rule, view) != family) continue;
    for (int number = 0; number < windows.count(); ++number) {
      const auto window = static_cast<Window>(number);
      const int row = row_of(windows, window, view);
      rows_of_[index_of(rule)][index_of(view)].push_back(first + row);
      RowTerms& terms = row_terms_[first + row];
      terms.blocks[0] = first_block + row;
      if (!windows.has_stones(window)) continue;

      Window inner = inner_windows.from_bits(windows.to_bits(window));
      if (view == Colour::white) inner = inner_windows.with_colours_swapped(inner);
      const auto shape = [&](Colour colour) {
        return static_cast<int>(table(rule).shape(window, colour));
      };
      terms.blocks[1] = kFirstShapesBlock + shape(view) * kShapeCount + shape(other(view));
      terms.blocks[2] = kFirstSideBlock + inner_windows.sides(inner)[0];
      terms.blocks[3] = kFirstSideBlock + inner_windows.sides(inner)[1];
      terms.blocks[4] = kFirstInnerBlock + inner_windows.folded(inner);
      terms.ceiling = kRowLimit;
    }
  }
}

Block Model::unclipped_row(std::size_t row) const {
  Block sum{};
  for (const std::uint32_t block : terms(row).blocks) add_scaled(sum, blocks_[block], 1);
  return sum;
}

FloatHead Model::head(int family) const {
  std::array<Block, kHeadBlocks> sum{};
  for (const std::size_t first : head_terms(family)) {
    for (std::size_t i = 0; i < kHeadBlocks; ++i) add_scaled(sum[i], blocks_[first + i], 1);
  }
  FloatHead head;
  std::memcpy(&head, sum.data(), sizeof head);
  return head;
}

void Model::set_head_term(std::size_t first_block, const FloatHead& head) {
  std::memcpy(static_cast<void*>(&blocks_[first_block]), &head, sizeof head);
}

Weights Model::quantised() const {
  Weights weights;
  for (int family = 0; family < kFamilyCount; ++family) {
    Family& integers = weights.families[family];
    const FloatHead floats = head(family);
    for_each_number(floats, integers.head,
                    []<class Integer>(float real, Integer& integer, float one, int limit) {
                      integer = static_cast<Integer>(quantise(real, one, limit));
                    });
    for (std::size_t row = first_rows_[family]; row < first_rows_[family + 1]; ++row) {
      for (const float value : clipped(unclipped_row(row), -kRowLimit, terms(row).ceiling)) {
        integers.rows.push_back(static_cast<std::int8_t>(quantise(value, kCellOne, kMaxRowEntry)));
      }
    }
  }
  return weights;
}

}  // namespace fivefold
