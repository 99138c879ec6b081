#include "eval/evaluator.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace fivefold {
namespace {

constexpr int rating_of(std::int32_t policy) {
  constexpr int kMost = kMaxRating / 2 - kRecentMoves * kMaxWeight;  // the search adds to it
  return std::clamp(policy / (kSignalOne * kCellOne / kRatingPerLogit), -kMost, kMost);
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
  PolicyWeights weights;
  kernels_.policy_weights(network_->heads()[mover], mover, hidden(position), weights);
  int count = 0;
  for (const CellId cell : cells) {
    assert(position.empty_cells().contains(cell));
    moves[count] = {cell, 0};
    policies_[count++] = position.version_of(cell);
  }
  kernels_.policy(weights.of_cell, cells_.data(), policies_.data(), count);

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
void Evaluator::filter_likeliest(const Position& position, const PolicyWeights& weights,
                                 std::span<RatedMove> moves) {
  const int least = best_rating(moves) - kFilteredLogits * kRatingPerLogit;
  const int mover = index_of(position.mover());
  Neighbours neighbours;
  FilteredCell filtered;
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
    std::int32_t policy = kernels_.filtered_policy(weights.of_cell, input, filtered);
    if (network_->judges_moves()) {
      policy += kernels_.judge_move(network_->heads()[mover], mover, weights, filtered);
    }
    moves[i].add_to_rating(rating_of(policy) - rating_of(policies_[i]));
  }
}

const Evaluator::Frame& Evaluator::valued_frame(const Position& position) {
  assert(position.table().rule() == network_->lines().rule());
  Frame& frame = frames_[position.ply()];
  if (frame.value_stamp != position.stamp(position.ply())) {
    summed_frame(position, position.ply());
    frame.value = kernels_.value(network_->heads(), index_of(position.mover()),
                                 {&frame.sums, frame.tracks}, frame.hidden);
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
  kernels_.update(
      {network_->rows(), &position.version(0), cells_.data(), regions_.data(), first, end},
      before.sums, frame.sums);
  // Cells are never negative, so a negative sum means a missed version or an overflow.
  assert(
      std::ranges::all_of(frame.sums.values, [](auto& sum) { return std::ranges::min(sum) >= 0; }));
  if (network_->has_tracks()) update_tracks(position, ply);
  frame.sums_stamp = position.stamp(ply);
  return frame;
}

void Evaluator::update_tracks(const Position& position, int ply) {
  const std::vector<TrackSums>& before = ply == 0 ? empty_tracks_ : frames_[ply - 1].tracks;
  frames_[ply].tracks.resize(before.size());
  const auto [first, end] = position.versions_made_at(ply);
  kernels_.update_tracks(
      {network_->gates(), &position.version(0), cells_.data(), tracks_.data(), first, end}, before,
      frames_[ply].tracks.data());
}

void Evaluator::map_board(const Position& position) {
  const int width = position.width();
  const int height = position.height();
  if (std::exchange(mapped_size_, Cell{width, height}) == Cell{width, height}) return;
  empty_tracks_.resize(track_count(width, height));
  for (CellId cell = 0; cell < height * kMaxSide; ++cell) {
    regions_[cell] = static_cast<std::uint8_t>(region_of(cell_of(cell), width, height));
    tracks_[cell] = tracks_of(cell_of(cell), width, height);
  }
}

}  // namespace fivefold
