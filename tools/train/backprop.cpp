#include "tools/train/backprop.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace fivefold {
namespace {

constexpr float kRegionScale = static_cast<float>(kCellOne) / kSignalOne;
constexpr float kBoardScale = 1.0F / (1 << kBoardSumShift);

float cross_entropy(float target, float chance) {
  constexpr float kTiny = 1e-7F;
  return -target * std::log(std::max(chance, kTiny)) -
         (1 - target) * std::log(std::max(1 - chance, kTiny));
}

}  // namespace

Backprop::Backprop(const Model& model, float policy_weight, bool round_rows)
    : model_(model), cells_(model, round_rows), policy_(model, policy_weight) {}

void Backprop::start_batch(Rule rule) {
  rule_ = rule;
  for (const Colour colour : kColours) {
    const FloatHead& head = heads_[index_of(colour)] = model_.head(family_of(rule, colour));
    for_each_layer(backward_heads_[index_of(colour)], head,
                   [](auto& backward, const auto& layer) { backward.load(layer); });
  }
  head_gradients_ = {};
  losses_ = {};
  cells_.start_batch(rule);
  policy_.start_batch(rule);
}

float Backprop::forward(const Position& position, const Target& target) {
  colours_ = {index_of(position.mover()), index_of(other(position.mover()))};
  const RegionViews& sums = cells_.forward(position);
  const FloatReceived& received = cells_.tracks().forward();
  for (int view = 0; view < 2; ++view) {
    summarise(view, sums[colours_[view]], received);
  }
  const FloatHead& head = heads_[colours_[0]];
  first_ = clipped(head.first.forward(summary_), 0, kSignalLimit);
  second_ = clipped(head.second.forward(first_), 0, kSignalLimit);
  policy_weights_ = clipped(head.policy.forward(first_), -kSignalLimit, kSignalLimit);
  const auto weights = std::bit_cast<Views>(policy_weights_);
  losses_ +=
      policy_.forward(position, target, cells_, head, {weights[colours_[0]], weights[colours_[1]]});

  const float logit = head.value.forward(second_)[0];
  const float chance = 1 / (1 + std::exp(-logit));
  value_gradient_ = chance - target.win_chance;
  losses_.positions += 1;
  losses_.value += cross_entropy(target.win_chance, chance) -
                   cross_entropy(target.win_chance, target.win_chance);
  return logit;
}

void Backprop::summarise(int view, const Regions& sums, const FloatReceived& received) {
  ViewSignals& signals = views_[view];
  for (int region = 0; region < kRegionCount; ++region) {
    assign(
        signals.regions[region],
        [](Lanes sum) { return clipped(kRegionScale * sum, 0, kSignalLimit); }, sums[region]);
  }
  signals.region_outputs = heads_[colours_[view]].region.forward(signals.regions);
  Block board{};
  Floats<kRegionOutputs> outputs{};
  for (int region = 0; region < kRegionCount; ++region) {
    signals.region_outputs[region] = clipped(signals.region_outputs[region], 0, kSignalLimit);
    add_scaled(board, signals.regions[region], kBoardScale);
    add_scaled(outputs, signals.region_outputs[region], 1);
  }
  TrackBlock of_tracks{};
  add_scaled(of_tracks, received.total[colours_[view]], kRegionScale);
  const std::size_t first = std::size_t{kViewSummary} * view;
  set_part(summary_, first, clipped(board, 0, kSignalLimit));
  set_part(summary_, first + kViewChannels, clipped(outputs, 0, kSignalLimit));
  set_part(summary_, first + kFirstOfTracks, clipped(of_tracks, 0, kSignalLimit));
  set_part(summary_, first + kFirstOfTracks + kTrackChannels, received.most[colours_[view]]);
}

void Backprop::backward() {
  Floats<kHiddenSize> first_gradient = backward_value();
  add_scaled(first_gradient, backward_policy(), 1);
  const auto summary_gradient = backward_heads_[colours_[0]].first.backward(
      summary_, unclipped(first_gradient, first_, 0, kSignalLimit),
      head_gradients_[colours_[0]].first);
  const auto pooled_gradient = unclipped(summary_gradient, summary_, -1, kSignalLimit);
  FloatReceived of_tracks{};
  for (int view = 0; view < 2; ++view) {
    const int first = view * kViewSummary + kFirstOfTracks;
    add_scaled(of_tracks.total[colours_[view]], part_of<kTrackChannels>(pooled_gradient, first),
               kRegionScale);
    of_tracks.most[colours_[view]] =
        part_of<kTrackChannels>(pooled_gradient, first + kTrackChannels);
  }
  cells_.tracks().backward(of_tracks);
  // The colour of a view is also the view of a colour.
  cells_.backward({backward_regions(colours_[0], pooled_gradient),
                   backward_regions(colours_[1], pooled_gradient)});
}

Floats<kHiddenSize> Backprop::backward_value() {
  const BackwardHead& head = backward_heads_[colours_[0]];
  FloatHead& gradient = head_gradients_[colours_[0]];
  const auto second_gradient =
      head.value.backward(second_, Floats<kLanes>{{value_gradient_}}, gradient.value);
  return head.second.backward(first_, unclipped(second_gradient, second_, 0, kSignalLimit),
                              gradient.second);
}

Floats<kHiddenSize> Backprop::backward_policy() {
  FloatHead& gradient = head_gradients_[colours_[0]];
  const Views slopes = policy_.backward(gradient);
  const auto of_weights =
      std::bit_cast<Floats<kCellChannels>>(Views{slopes[colours_[0]], slopes[colours_[1]]});
  return backward_heads_[colours_[0]].policy.backward(
      first_, unclipped(of_weights, policy_weights_, -kSignalLimit, kSignalLimit), gradient.policy);
}

Backprop::Regions Backprop::backward_regions(
    int view, const Floats<std::size_t{2} * kViewSummary>& summary_gradient) {
  const ViewSignals& signals = views_[view];
  const Block board_gradient = part_of<kViewChannels>(summary_gradient, view * kViewSummary);
  const auto outputs_gradient =
      part_of<kRegionOutputs>(summary_gradient, view * kViewSummary + kViewChannels);
  auto slopes = signals.region_outputs;
  for (auto& slope : slopes) slope = unclipped(outputs_gradient, slope, 0, kSignalLimit);
  const Regions of_outputs = backward_heads_[colours_[view]].region.backward(
      signals.regions, slopes, head_gradients_[colours_[view]].region);
  Regions region_gradients{};
  for (int region = 0; region < kRegionCount; ++region) {
    Block gradient = of_outputs[region];
    add_scaled(gradient, board_gradient, kBoardScale);
    add_scaled(region_gradients[region],
               unclipped(gradient, signals.regions[region], -1, kSignalLimit), kRegionScale);
  }
  return region_gradients;
}

Losses Backprop::finish_batch(Gradient& gradient) {
  cells_.finish_batch(gradient);
  for (const Colour colour : kColours) {
    std::array<Block, kHeadBlocks> blocks{};
    std::memcpy(static_cast<void*>(blocks.data()), &head_gradients_[index_of(colour)],
                sizeof(FloatHead));
    for (const std::size_t first : Model::head_terms(family_of(rule_, colour))) {
      for (std::size_t i = 0; i < kHeadBlocks; ++i) gradient.add(first + i, blocks[i]);
    }
  }
  policy_.finish_batch(gradient);
  return losses_;
}

}  // namespace fivefold
