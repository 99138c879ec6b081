#include "tools/train/model.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "eval/rated_move.h"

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

// The kinds of shape along a crossing's four lines, by its number.
std::vector<std::array<int, kDirectionCount>> kinds_of_crossings() {
  std::vector<std::array<int, kDirectionCount>> crossings(kCrossingCount);
  for (int shapes = 0; shapes < kShapesCount; ++shapes) {
    crossings[crossing_of(static_cast<Shapes>(shapes))] = {
        kKindOfShape[shapes & 15], kKindOfShape[shapes >> 4 & 15], kKindOfShape[shapes >> 8 & 15],
        kKindOfShape[shapes >> 12]};
  }
  return crossings;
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
  first_filter_block_ = blocks_.size();
  add_rows_of_shapes(2 * kFilterReach, 2 * kFilterReach);
  first_gate_block_ = blocks_.size();
  add_rows_of_shapes(2 * kRowsOfGate, kRowsOfGate);
  add_crossings();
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
  // The value's other outputs only fill a vector, and no file keeps them all.
  for (auto& weights : head.value.weights) weights = {{weights[0]}};
  head.value.biases = {{head.value.biases[0]}};
  set_head_term(head_terms(0)[0], head);
  for (std::uint32_t block = kFirstShapesBlock; block < kFirstInnerBlock; ++block) {
    for (float& value : blocks_[block]) value = spread_evenly(random, 0.15F);
  }
  randomise_gates(random);
  for (const RowTerms& row : row_terms_) {
    if (row.ceiling == 0) blocks_[row.blocks[0]].fill(-0.01F);
  }
}

// A track learns only while a cell receives from it, so the gates start half open.
void Model::randomise_gates(Random& random) {
  has_tracks_.fill(true);
  for (int gate = 0; gate < kGateCount; ++gate) {
    Block& sending = blocks_[terms(gate_row(0, gate)).blocks[2]];
    Block& receiving = blocks_[terms(gate_row(0, gate) + 1).blocks[2]];
    for (float& factor : sending) factor = 0.2F + spread_evenly(random, 0.5F);
    for (std::size_t i = 0; i < kTrackChannels; ++i) {
      receiving[2 * i] = 0.1F + spread_evenly(random, 0.4F);
      receiving[2 * i + 1] = -0.05F;
    }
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
    set_rows(first_rows_[family], integers.rows, kCellOne);
    set_rows(tap_row(family, 0), integers.taps, kTapOne);
    set_rows(gate_row(family, 0), integers.gates, kCellOne);
    set_rows(crossing_row(family, 0), integers.crossings, kCellOne);
    has_tracks_[index_of(rule_of_family(family))] |= integers.has_tracks();
  }
}

void Model::add_rows(int family) {
  const Rule rule = rule_of_family(family);
  const Windows& windows = table(rule).windows();
  const Windows& inner_windows = table(Rule::freestyle).windows();
  const std::size_t first = first_rows_[family];
  first_rows_[family + 1] = first + windows.folded_count();
  row_terms_.resize(first_rows_[family + 1]);
  const std::uint32_t first_block = add_blocks(windows.folded_count());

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

// Taps and gates are numbered by a pair of shapes, and then by their place among that pair's rows.
// Each has its own term, one for all families, one for each of its shapes, and one for its place.
// For the last three, the places repeat after so many.
void Model::add_rows_of_shapes(std::uint32_t rows_of_pair, std::uint32_t places) {
  const std::uint32_t rows_of_family = kShapeCount * kShapeCount * rows_of_pair;
  const std::uint32_t first_shape = add_blocks(std::size_t{2 * kShapeCount + 1} * places);
  const std::uint32_t first_shared = add_blocks(rows_of_family);
  const std::uint32_t first_own = add_blocks(std::size_t{kFamilyCount} * rows_of_family);
  for (std::uint32_t row = 0; row < kFamilyCount * rows_of_family; ++row) {
    const std::uint32_t pair = row % rows_of_family / rows_of_pair;
    const auto of_shape = [&](std::uint32_t shape) {
      return first_shape + shape * places + row % places;
    };
    row_terms_.push_back(
        {{first_own + row, first_shared + row % rows_of_family, of_shape(pair / kShapeCount),
          of_shape(kShapeCount + pair % kShapeCount), of_shape(2 * kShapeCount)},
         kRowLimit});
  }
}

// A crossing's row has its own term, one for all families, one for its kinds in any order, and one
// for its two strongest. Kinds that need no stone have only the first.
void Model::add_crossings() {
  constexpr std::uint32_t kRowsOfFamily = 2 * kCrossingCount;
  const std::uint32_t first_strongest = add_blocks(std::size_t{2} * kKindPairs);
  const std::uint32_t first_sorted = add_blocks(kRowsOfFamily);
  const std::uint32_t first_shared = add_blocks(kRowsOfFamily);
  const std::uint32_t first_own = add_blocks(std::size_t{kFamilyCount} * kRowsOfFamily);
  const auto crossings = kinds_of_crossings();
  for (std::uint32_t row = 0; row < kFamilyCount * kRowsOfFamily; ++row) {
    auto kinds = crossings[row % kRowsOfFamily / 2];
    std::ranges::sort(kinds);
    const std::uint32_t strongest = unordered_pair(kinds[2], kinds[3]);
    const std::uint32_t sorted = strongest * kKindPairs + unordered_pair(kinds[0], kinds[1]);
    const bool needs_stones = kinds[3] > kKindOfShape[static_cast<int>(Shape::open_one)];
    row_terms_.push_back(needs_stones
                             ? RowTerms{{first_own + row, first_shared + row % kRowsOfFamily,
                                         first_sorted + 2 * sorted + row % 2,
                                         first_strongest + 2 * strongest + row % 2},
                                        kRowLimit}
                             : RowTerms{{first_own + row}});
  }
}

// Returns the first of them.
std::uint32_t Model::add_blocks(std::size_t count) {
  blocks_.resize(blocks_.size() + count);
  return static_cast<std::uint32_t>(blocks_.size() - count);
}

void Model::set_rows(std::size_t first, const std::vector<std::int8_t>& entries, float one) {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    blocks_[terms(first + i / kViewChannels).blocks[0]][i % kViewChannels] =
        static_cast<float>(entries[i]) / one;
  }
}

std::vector<std::int8_t> Model::quantised_rows(std::size_t first, std::size_t end,
                                               float one) const {
  std::vector<std::int8_t> entries;
  for (std::size_t row = first; row < end; ++row) {
    for (const float value : clipped_row(row))
      entries.push_back(static_cast<std::int8_t>(std::lround(value * one)));
  }
  return entries;
}

Block Model::clipped_row(std::size_t row) const {
  return clipped(unclipped_row(row), -kRowLimit, terms(row).ceiling);
}

Block Model::unclipped_row(std::size_t row) const {
  Block sum{};
  for (const std::uint32_t block : terms(row).blocks) add_scaled(sum, blocks_[block], 1);
  return sum;
}

FloatHead Model::head(int family) const {
  return head_of_blocks([&](std::size_t i) {
    Block sum{};
    for (const std::size_t first : head_terms(family)) add_scaled(sum, blocks_[first + i], 1);
    return sum;
  });
}

FloatHead Model::head_term(std::size_t first_block) const {
  return head_of_blocks([&](std::size_t i) { return blocks_[first_block + i]; });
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
    integers.rows = quantised_rows(first_rows_[family], first_rows_[family + 1], kCellOne);
    integers.taps = quantised_rows(tap_row(family, 0), tap_row(family + 1, 0), kTapOne);
    integers.gates = quantised_rows(gate_row(family, 0), gate_row(family + 1, 0), kCellOne);
    if (!has_tracks(rule_of_family(family))) std::ranges::fill(integers.gates, 0);
    integers.crossings =
        quantised_rows(crossing_row(family, 0), crossing_row(family + 1, 0), kCellOne);
  }
  return weights;
}

}  // namespace fivefold
