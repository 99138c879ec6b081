// The layers after the cells, in floating point, with their gradients.
#pragma once

#include <array>

#include "eval/layers.h"
#include "tools/train/floats.h"

namespace fivefold {

// The sum of the rows, each times its factor, for a batch of factors at once: each row is then
// loaded only once, and the sums do not wait for each other.
template <std::size_t Batch, std::size_t Rows, std::size_t Size>
std::array<Floats<Size>, Batch> weighted_sums(const std::array<Floats<Size>, Rows>& rows,
                                              const std::array<Floats<Rows>, Batch>& factors,
                                              const Floats<Size>& start) {
  std::array<Floats<Size>, Batch> sums;
  sums.fill(start);
  for (std::size_t row = 0; row < Rows; ++row) {
    for (std::size_t i = 0; i < Batch; ++i) add_scaled(sums[i], rows[row], factors[i][row]);
  }
  return sums;
}

template <std::size_t Inputs, std::size_t Outputs>
struct FloatLayer {
  template <std::size_t Batch>
  using In = std::array<Floats<Inputs>, Batch>;
  template <std::size_t Batch>
  using Out = std::array<Floats<Outputs>, Batch>;

  template <std::size_t Batch>
  Out<Batch> forward(const In<Batch>& inputs) const {
    return weighted_sums(weights, inputs, biases);
  }
  Floats<Outputs> forward(const Floats<Inputs>& inputs) const { return forward(In<1>{inputs})[0]; }

  std::array<Floats<Outputs>, Inputs> weights;
  Floats<Outputs> biases;
};

// The way back through a layer. It keeps the weights by output, which saves a sum across the lanes
// for each input.
template <std::size_t Inputs, std::size_t Outputs>
class BackwardLayer {
 public:
  void load(const FloatLayer<Inputs, Outputs>& layer) {
    for (std::size_t i = 0; i < Inputs; ++i) {
      for (std::size_t o = 0; o < Outputs; ++o) by_output_[o][i] = layer.weights[i][o];
    }
  }

  // Adds to the layer's `gradient`, and returns that of the inputs.
  template <std::size_t Batch>
  std::array<Floats<Inputs>, Batch> backward(const std::array<Floats<Inputs>, Batch>& inputs,
                                             const std::array<Floats<Outputs>, Batch>& slopes,
                                             FloatLayer<Inputs, Outputs>& gradient) const {
    // A copy that the gradient cannot overlap may stay in registers.
    const std::array<Floats<Outputs>, Batch> own = slopes;
    for (const Floats<Outputs>& slope : own) add_scaled(gradient.biases, slope, 1);
    for (std::size_t input = 0; input < Inputs; ++input) {
      Floats<Outputs> sum = gradient.weights[input];
      for (std::size_t i = 0; i < Batch; ++i) add_scaled(sum, own[i], inputs[i][input]);
      gradient.weights[input] = sum;
    }
    return weighted_sums(by_output_, slopes, {});
  }
  Floats<Inputs> backward(const Floats<Inputs>& inputs, const Floats<Outputs>& slopes,
                          FloatLayer<Inputs, Outputs>& gradient) const {
    return backward<1>({inputs}, {slopes}, gradient)[0];
  }

 private:
  std::array<Floats<Inputs>, Outputs> by_output_;
};

template <template <std::size_t, std::size_t> class SomeLayer>
struct HeadLayers {
  SomeLayer<kViewChannels, kRegionOutputs> region;
  SomeLayer<std::size_t{2} * kViewSummary, kHiddenSize> first;
  SomeLayer<kHiddenSize, kHiddenSize> second;
  SomeLayer<kHiddenSize, kLanes> value;  // only the first output is used
  SomeLayer<kHiddenSize, kCellChannels> policy;
};

// The twin of Head, with values and policies in logits.
struct FloatHead : HeadLayers<FloatLayer> {
  // In whole vectors, so that no byte of the head is undefined padding.
  std::array<Floats<(kDistanceClasses + kLanes - 1) / kLanes * kLanes>, kRecentMoves> nearness;
};

using BackwardHead = HeadLayers<BackwardLayer>;

}  // namespace fivefold
