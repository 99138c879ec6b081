// The integer weights, laid out as the kernels read them.
#pragma once

#include <array>
#include <cstdint>

#include "eval/network_shape.h"

namespace fivefold {

template <int Inputs, int Outputs>
struct alignas(64) Layer {
  // The weights of two neighbouring inputs lie side by side, for the multiply-and-add instructions.
  static constexpr int index(int input, int output) {
    return (input / 2 * Outputs + output) * 2 + input % 2;
  }

  std::array<std::int16_t, std::size_t{Inputs} * Outputs> weights{};
  std::array<std::int32_t, Outputs> biases{};

  friend bool operator==(const Layer&, const Layer&) = default;
};

// A family's weights apart from its rows. `region` works on that colour's view; the others are
// used when that colour is to move.
struct Head {
  Layer<kViewChannels, kRegionOutputs> region;
  Layer<2 * kViewSummary, kHiddenSize> first;
  Layer<kHiddenSize, kHiddenSize> second;
  Layer<kHiddenSize, 1> value;
  Layer<kHiddenSize, kCellChannels> policy;
  std::array<std::array<std::int16_t, kDistanceClasses>, kRecentMoves> nearness{};  // as ratings

  friend bool operator==(const Head&, const Head&) = default;
};

// Calls `visit(a.layer, b.layer)` for each layer of two heads, or of their twins.
template <class A, class B, class Visit>
void for_each_layer(A& a, B& b, const Visit& visit) {
  visit(a.region, b.region);
  visit(a.first, b.first);
  visit(a.second, b.second);
  visit(a.value, b.value);
  visit(a.policy, b.policy);
}

// Its sum, less kWeightShift bits, is in points of evaluation.
using UncertaintyLayer = Layer<kHiddenSize, 1>;

// A row or a cell's clipped sum: Black's view, then White's.
struct alignas(64) Channels {
  std::array<std::int8_t, kCellChannels> values;
};

// A factor for each of a cell's channels, Black's view first: a tap, or the policy's weights.
struct alignas(64) Factors {
  std::array<std::int16_t, kCellChannels> values;
};

// Black's view, then White's.
struct alignas(64) TrackSums {
  std::array<std::int16_t, std::size_t{2} * kTrackChannels> values;
};

// What the active cells receive from their tracks, as signals.
struct Received {
  TrackSums total;
  TrackSums most;
};

// Both views of a gate.
struct Gate {
  Channels sending;
  TrackSums receiving;  // times a track's sum and less 15 bits, it is in kReceivedOne
  TrackSums biases;
};

struct alignas(64) RegionSums {
  std::array<std::array<std::int16_t, kCellChannels>, kRegionCount> values;
};

}  // namespace fivefold
