#include "eval/evaluator.h"

#include <algorithm>

namespace fivefold {

Evaluator::Evaluator(const Network& network, const Kernels& kernels)
    : network_(&network),
      kernels_(kernels),
      frames_(kMaxPlies + 1),
      cells_(Position::kMaxVersions + 1) {}

int Evaluator::evaluate(const Position& position) {
  return std::clamp(valued_frame(position).value * kPointsPerLogit / kSignalOne, -kMaxEvaluation,
                    kMaxEvaluation);
}

int Evaluator::rate_moves(const Position& position, const CellSet& cells, RatedMove* moves) {
  const Frame& frame = valued_frame(position);
  int count = 0;
  for (const CellId cell : cells) {
    moves[count] = {cell, 0};
    policies_[count++] = position.version_of(cell);
  }
  const int mover = index_of(position.mover());
  kernels_.policy(network_->heads()[mover], mover, frame.hidden, cells_.data(), policies_.data(),
                  count);

  const std::int16_t* const near_theirs =
      network_->nearness_to(position.recent_move(0), 0, position.mover());
  const std::int16_t* const near_ours =
      network_->nearness_to(position.recent_move(1), 1, position.mover());
  for (int i = 0; i < count; ++i) {
    const CellId cell = moves[i].cell();
    const int rating = policies_[i] / (kSignalOne * kCellOne / kRatingPerLogit) +
                       near_theirs[Network::spread(cell)] + near_ours[Network::spread(cell)];
    moves[i] = {cell, std::clamp(rating, -kMaxRating / 2, kMaxRating / 2)};
  }
  return count;
}

const Evaluator::Frame& Evaluator::valued_frame(const Position& position) {
  Frame& frame = frames_[position.ply()];
  if (frame.value_stamp != position.stamp(position.ply())) {
    frame.value = kernels_.value(network_->heads(), index_of(position.mover()),
                                 sums_at(position, position.ply()), frame.hidden);
    frame.value_stamp = frame.sums_stamp;
  }
  return frame;
}

const RegionSums& Evaluator::sums_at(const Position& position, int ply) {
  static constexpr RegionSums kNothing{};
  Frame& frame = frames_[ply];
  if (frame.sums_stamp == position.stamp(ply)) return frame.sums;

  if (ply == 0) map_regions(position);
  const RegionSums& before = ply == 0 ? kNothing : sums_at(position, ply - 1);
  const auto [first, end] = position.versions_made_at(ply);
  kernels_.update(
      {network_->rows(), &position.version(0), cells_.data(), regions_.data(), first, end}, before,
      frame.sums);
  frame.sums_stamp = position.stamp(ply);
  return frame.sums;
}

void Evaluator::map_regions(const Position& position) {
  for (CellId cell = 0; cell < position.height() * kMaxSide; ++cell) {
    regions_[cell] =
        static_cast<std::uint8_t>(region_of(cell_of(cell), position.width(), position.height()));
  }
}

}  // namespace fivefold
