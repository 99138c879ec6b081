#include "tools/train/idle_units.h"

#include <algorithm>

#include "tools/train/model.h"

namespace fivefold {
namespace {

void wake_channels(std::vector<std::int8_t>& rows, const std::vector<std::int8_t>& random) {
  for (std::size_t channel = 0; channel < kViewChannels; ++channel) {
    bool is_idle = true;
    for (std::size_t i = channel; i < rows.size(); i += kViewChannels) is_idle &= rows[i] == 0;
    for (std::size_t i = channel; is_idle && i < rows.size(); i += kViewChannels) {
      rows[i] = random[i];
    }
  }
}

template <int Inputs, int Outputs>
void wake_outputs(Layer<Inputs, Outputs>& layer, const Layer<Inputs, Outputs>& random) {
  for (int output = 0; output < Outputs; ++output) {
    bool is_idle = layer.biases[output] == 0;
    for (int i = 0; i < Inputs; ++i) is_idle &= layer.weights[layer.index(i, output)] == 0;
    if (!is_idle) continue;
    layer.biases[output] = random.biases[output];
    for (int i = 0; i < Inputs; ++i) {
      layer.weights[layer.index(i, output)] = random.weights[layer.index(i, output)];
    }
  }
}

// The first layer may still have weights for a stage that was left out, or that other rules have.
void ignore_summary(Head& head, int first, int end) {
  for (int input = 0; input < 2 * kViewSummary; ++input) {
    if (input % kViewSummary < first || input % kViewSummary >= end) continue;
    for (int output = 0; output < kHiddenSize; ++output) {
      head.first.weights[head.first.index(input, output)] = 0;
    }
  }
}

}  // namespace

void drop_stage(Weights& weights, Stage stage) {
  for (Family& family : weights.families) {
    if (stage == Stage::regions) family.head.region = {};
    if (stage == Stage::tracks) std::ranges::fill(family.gates, 0);
  }
}

void wake_idle_units(Weights& weights, std::uint64_t seed) {
  const Weights random_weights = Model(seed).quantised();
  for (int i = 0; i < kFamilyCount; ++i) {
    Family& family = weights.families[i];
    const Family& random = random_weights.families[i];
    if (family.head.region == decltype(Head::region){}) {
      ignore_summary(family.head, kViewChannels, kFirstOfTracks);
    }
    if (!family.has_tracks()) ignore_summary(family.head, kFirstOfTracks, kViewSummary);
    wake_channels(family.rows, random.rows);
    wake_channels(family.gates, random.gates);
    wake_outputs(family.head.region, random.head.region);
    wake_outputs(family.head.first, random.head.first);
    wake_outputs(family.head.second, random.head.second);
  }
}

}  // namespace fivefold
