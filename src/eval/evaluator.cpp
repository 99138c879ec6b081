#include "eval/evaluator.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>
#include <utility>

namespace fivefold {
namespace {

constexpr int rating_of(std::int32_t policy) {
  constexpr int kMost = kMaxRating / 2 - kRecentMoves * kMaxWeight;  // the search adds to it
  return std::clamp(policy / (kSignalOne * kCellOne / kRatingPerLogit), -kMost, kMost);
}

// Calls `visit(i)` for each i from `first` up to `end` that passes the test. Testing many before
// any is visited avoids both a branch that could not be predicted and a store that loads must wait
// for.
template <class Test, class Visit>
void for_each_that(int first, int end, const Test& passes, const Visit& visit) {
  constexpr int kAtOnce = 64;
  for (; first < end; first += kAtOnce) {
    std::uint64_t passed = 0;
    for (int i = std::min(end, first + kAtOnce) - 1; i >= first; --i) {
      passed = 2 * passed + (passes(i) ? 1 : 0);
    }
    for (; passed != 0; passed &= passed - 1) visit(first + std::countr_zero(passed));
  }
}

}  // namespace

Evaluator::Evaluator(const Network& network, const Kernels& kernels)
    : network_(&network),
      kernels_(kernels),
      frames_(kMaxPlies + 1),
      cells_(Position::kMaxVersions + 1) {}

int Evaluator::evaluate(const Position& position) {
  const int points = valued_frame(position).value * network_->scale().points_per_logit / kSignalOne;
  return std::clamp(points, -kMaxEvaluation, kMaxEvaluation);
}

int Evaluator::uncertainty(const Position& position) {
  const UncertaintyLayer& layer = network_->uncertainty(position.mover());
  const std::int32_t sum = std::inner_product(layer.weights.begin(), layer.weights.end(),
                                              hidden(position).begin(), layer.biases[0]);
  return std::clamp(sum >> kWeightShift, kLeastUncertainty, kMostUncertainty);
}

int Evaluator::rate_moves(const Position& position, const CellSet& cells, RatedMove* moves) {
  const int mover = index_of(position.mover());
  Factors weights;
  kernels_.policy_weights(network_->heads()[mover], mover, hidden(position), weights);
  int count = 0;
  for (const CellId cell : cells) {
    assert(position.empty_cells().contains(cell));
    moves[count] = {cell, 0};
    policies_[count++] = position.version_of(cell);
  }
  kernels_.policy(weights, cells_.data(), policies_.data(), count);

  const std::int16_t* const near_theirs =
      network_->nearness_to(position.recent_move(0), 0, position.mover());
  const std::int16_t* const near_ours =
      network_->nearness_to(position.recent_move(1), 1, position.mover());
  for (int i = 0; i < count; ++i) {
    const int spread = Network::spread(moves[i].cell());
    moves[i].add_to_rating(rating_of(policies_[i]) + near_theirs[spread] + near_ours[spread]);
  }
  if (count > 1) filter_likeliest(position, weights, {moves, moves + count});
  return count;
}

// The filter costs twenty times as much as the first rating, and only a few moves are ever
// searched.
void Evaluator::filter_likeliest(const Position& position, const Factors& weights,
                                 std::span<RatedMove> moves) {
  const int least = best_rating(moves) - kFilteredLogits * kRatingPerLogit;
  Neighbours neighbours;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].rating() < least) continue;
    const CellId cell = moves[i].cell();
    const int count = network_->filter().find_neighbours(position.lines(cell), neighbours);
    const FilterInput input = {cells_.data(),
                               position.versions_by_cell(),
                               network_->taps(position.mover()),
                               neighbours.data(),
                               count,
                               cell};
    const std::int32_t policy = kernels_.filtered_policy(weights, input);
    moves[i].add_to_rating(rating_of(policy) - rating_of(policies_[i]));
  }
}

const Evaluator::Frame& Evaluator::valued_frame(const Position& position) {
  assert(position.table().rule() == network_->lines().rule());
  Frame& frame = frames_[position.ply()];
  if (frame.value_stamp != position.stamp(position.ply())) {
    summed_frame(position, position.ply());
    Received received{};
    if (network_->has_tracks()) {
      kernels_.follow_tracks(
          {network_->gates(), cells_.data(), track_count(position.width(), position.height()),
           list_active(position)},
          received);
    }
    frame.value = kernels_.value(network_->heads(), index_of(position.mover()),
                                 {&frame.sums, &received}, frame.hidden);
    frame.value_stamp = frame.sums_stamp;
  }
  return frame;
}

const Evaluator::Frame& Evaluator::summed_frame(const Position& position, int ply) {
  static const Frame kNothing;
  Frame& frame = frames_[ply];
  if (frame.sums_stamp == position.stamp(ply)) return frame;

  if (ply == 0) map_board(position);
  const Frame& before = ply == 0 ? kNothing : summed_frame(position, ply - 1);
  const auto [first, end] = position.versions_made_at(ply);
  assert(0 < first && first <= end && end <= std::ssize(cells_));
  kernels_.update({network_->rows(), network_->crossings(), &position.version(0), cells_.data(),
                   regions_.data(), first, end},
                  before.sums, frame.sums);
  // Cells are never negative, so a negative sum means a missed version or an overflow.
  assert(
      std::ranges::all_of(frame.sums.values, [](auto& sum) { return std::ranges::min(sum) >= 0; }));
  frame.sums_stamp = position.stamp(ply);
  return frame;
}

// They are among those of the latest position that was valued on the way here, or were made since.
std::span<const ActiveCell> Evaluator::list_active(const Position& position) {
  int known = position.ply() - 1;
  while (known >= 0 && frames_[known].value_stamp != position.stamp(known)) --known;
  std::vector<ActiveCell>& active = frames_[position.ply()].active;
  active.clear();
  const auto earlier = known < 0 ? std::span<ActiveCell>() : frames_[known].active;
  for_each_that(
      0, static_cast<int>(earlier.size()),
      [&](int i) { return position.version_of(earlier[i].cell) == earlier[i].version; },
      [&](int i) { active.push_back(earlier[i]); });
  for_each_that(
      position.versions_made_at(known + 1).first, position.versions_made_at(position.ply()).end,
      [&](int version) { return is_active(position.version(version).shapes); },
      [&](int version) {
        const CellLines& lines = position.version(version);
        if (position.version_of(lines.cell()) != version) return;
        // In place, because a copy would have to wait for the stores of its parts.
        ActiveCell& added = active.emplace_back();
        added.cell = static_cast<std::uint16_t>(lines.cell());
        added.version = static_cast<std::uint16_t>(version);
        added.gates = gate_indices_of(lines.shapes);
        added.tracks = tracks_[lines.cell()];
      });
  return active;
}

void Evaluator::map_board(const Position& position) {
  const int width = position.width();
  const int height = position.height();
  if (std::exchange(mapped_size_, Cell{width, height}) == Cell{width, height}) return;
  for (CellId cell = 0; cell < height * kMaxSide; ++cell) {
    regions_[cell] = static_cast<std::uint8_t>(region_of(cell_of(cell), width, height));
    tracks_[cell] = tracks_of(cell_of(cell), width, height);
  }
}

}  // namespace fivefold
