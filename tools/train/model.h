#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "eval/crossings.h"
#include "eval/filter.h"
#include "eval/tracks.h"
#include "eval/weights.h"
#include "lines/line_table.h"
#include "support/random.h"
#include "tools/train/float_head.h"

namespace fivefold {

// All parameters come in blocks of this size, which are updated only when a batch has used them.
using Block = Floats<kViewChannels>;

constexpr std::size_t kHeadBlocks = (sizeof(FloatHead) + sizeof(Block) - 1) / sizeof(Block);

// The head whose blocks `block_at(i)` gives.
template <class BlockAt>
FloatHead head_of_blocks(const BlockAt& block_at) {
  std::array<Block, kHeadBlocks> blocks;
  for (std::size_t i = 0; i < kHeadBlocks; ++i) blocks[i] = block_at(i);
  FloatHead head;
  std::memcpy(static_cast<void*>(&head), blocks.data(), sizeof head);
  return head;
}

// The heads' terms fill the blocks from 1 up to this one, and the rows' terms the rest.
constexpr std::uint32_t kFirstRowBlock = 1 + (1 + kFamilyCount) * kHeadBlocks;

// The network in floating point. Each row and each head is a sum of terms: one that is its own,
// and others that it shares across windows and rules, so that rare cases learn from common ones.
// Export adds the terms up, and the engine never sees them. A tap, a gate and a crossing are two
// more rows each.
class Model {
 public:
  // Block 0 is always zero, and fills the places of terms that a row does not have.
  struct RowTerms {
    std::array<std::uint32_t, 5> blocks{};  // its own, its shapes', its sides', its inner window's
    float ceiling = 0;                      // zero without stones, so that quiet cells stay zero
  };

  // With small random parameters.
  explicit Model(std::uint64_t seed);
  // With exactly these weights.
  explicit Model(const Weights& weights);

  std::vector<Block>& blocks() { return blocks_; }
  const std::vector<Block>& blocks() const { return blocks_; }

  const LineTable& table(Rule rule) const { return tables_[index_of(rule)]; }

  // Rows are numbered through all families. These are the numbers of a view's windows.
  const std::vector<std::uint32_t>& rows_of(Rule rule, Colour view) const {
    return rows_of_[index_of(rule)][index_of(view)];
  }
  const RowTerms& terms(std::size_t row) const { return row_terms_[row]; }
  Block unclipped_row(std::size_t row) const;
  Block clipped_row(std::size_t row) const;

  // The row of the mover's view of a family's tap. The next one is the opponent's.
  std::size_t tap_row(int family, int tap) const {
    return first_rows_.back() + 2 * (std::size_t{kTapCount} * family + tap);
  }
  // Likewise the first of a gate's rows, and a crossing's as the view's own.
  std::size_t gate_row(int family, int gate) const {
    return tap_row(kFamilyCount, 0) + kRowsOfGate * (std::size_t{kGateCount} * family + gate);
  }
  std::size_t crossing_row(int family, int crossing) const {
    return gate_row(kFamilyCount, 0) + 2 * (std::size_t{kCrossingCount} * family + crossing);
  }
  // The filter's terms follow those of the windows, and then come the gates' and the crossings'.
  std::size_t first_filter_block() const { return first_filter_block_; }
  std::size_t first_gate_block() const { return first_gate_block_; }

  // The first blocks of a head's two terms, the shared one and its own.
  static std::array<std::size_t, 2> head_terms(int family) {
    return {1, 1 + (1 + family) * kHeadBlocks};
  }
  FloatHead head(int family) const;
  FloatHead head_term(std::size_t first_block) const;
  void set_head_term(std::size_t first_block, const FloatHead& head);

  // A rule that lacks tracks does not get them from the terms that it shares with the others, since
  // that would cost it speed unasked.
  bool has_tracks(Rule rule) const { return has_tracks_[index_of(rule)]; }
  void set_tracks(Rule rule, bool has_them) { has_tracks_[index_of(rule)] = has_them; }

  Weights quantised() const;

 private:
  Model();
  void add_rows(int family);
  void add_rows_of_shapes(std::uint32_t rows_of_pair, std::uint32_t places);
  void add_crossings();
  void randomise_gates(Random& random);
  std::uint32_t add_blocks(std::size_t count);
  void set_rows(std::size_t first, const std::vector<std::int8_t>& entries, float one);
  std::vector<std::int8_t> quantised_rows(std::size_t first, std::size_t end, float one) const;

  std::vector<LineTable> tables_;
  std::array<std::array<std::vector<std::uint32_t>, 2>, kRules.size()> rows_of_;
  std::array<std::size_t, kFamilyCount + 1> first_rows_{};
  std::vector<RowTerms> row_terms_;
  std::size_t first_filter_block_ = 0;
  std::size_t first_gate_block_ = 0;
  std::vector<Block> blocks_;
  std::array<bool, kRules.size()> has_tracks_{};
};

constexpr float kRowLimit = static_cast<float>(kMaxRowEntry) / kCellOne;
static_assert(kRowLimit * kTapOne == kMaxTap);

}  // namespace fivefold
