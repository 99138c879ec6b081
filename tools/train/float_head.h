// The layers after the cells, in floating point, with their gradients.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "eval/network_shape.h"
#include "tools/train/floats.h"

namespace fivefold {

template <std::size_t Inputs, std::size_t Outputs>
struct FloatLayer {
  std::array<Floats<Outputs>, Inputs> weights;
  Floats<Outputs> biases;

  Floats<Outputs> forward(const Floats<Inputs>& inputs) const {
    Floats<Outputs> outputs = biases;
    for (std::size_t i = 0; i < Inputs; ++i) add_scaled(outputs, weights[i], inputs[i]);
    return outputs;
  }

  // Adds to this layer's `gradient`, and returns that of the inputs.
  Floats<Inputs> backward(const Floats<Inputs>& inputs, const Floats<Outputs> output_gradient,
                          FloatLayer& gradient) const {
    Floats<Inputs> input_gradient{};
    add_scaled(gradient.biases, output_gradient, 1);
    for (std::size_t i = 0; i < Inputs; ++i) {
      add_scaled(gradient.weights[i], output_gradient, inputs[i]);
      input_gradient[i] = dot(weights[i], output_gradient);
    }
    return input_gradient;
  }
};

// The twin of Head, with values and policies in logits.
struct FloatHead {
  FloatLayer<kViewChannels, kRegionOutputs> region;
  FloatLayer<std::size_t{2} * kViewSummary, kHiddenSize> first;
  FloatLayer<kHiddenSize, kHiddenSize> second;
  FloatLayer<kHiddenSize, kLanes> value;  // only the first output is used
  FloatLayer<kHiddenSize, kCellChannels> policy;
  std::array<std::array<float, kDistanceClasses>, kRecentMoves> nearness;
};

// Calls `visit(a.layer, b.layer)` for each layer of two heads, float or integer.
template <class A, class B, class Visit>
void for_each_layer(A& a, B& b, const Visit& visit) {
  visit(a.region, b.region);
  visit(a.first, b.first);
  visit(a.second, b.second);
  visit(a.value, b.value);
  visit(a.policy, b.policy);
}

}  // namespace fivefold
