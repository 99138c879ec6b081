#include "tools/train/backprop.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace fivefold {
namespace {

constexpr float kSignalLimit = static_cast<float>(kMaxSignal) / kSignalOne;
constexpr float kRegionScale = static_cast<float>(kCellOne) / kSignalOne;
constexpr float kBoardScale = 1.0F / (1 << kBoardSumShift);

template <std::size_t Size, std::size_t Whole>
Floats<Size> part_of(const Floats<Whole>& whole, int first) {
  Floats<Size> part;
  std::copy_n(whole.begin() + first, Size, part.begin());
  return part;
}

float cross_entropy(float target, float chance) {
  constexpr float kTiny = 1e-7F;
  return -target * std::log(std::max(chance, kTiny)) -
         (1 - target) * std::log(std::max(1 - chance, kTiny));
}

}  // namespace

Backprop::Backprop(const Model& model, float policy_weight, bool round_rows)
    : model_(model), round_rows_(round_rows), policy_(model, policy_weight), cells_(kMaxCells) {}

void Backprop::start_batch(Rule rule) {
  rule_ = rule;
  for (const Colour colour : kColours)
    heads_[index_of(colour)] = model_.head(family_of(rule, colour));
  head_gradients_ = {};
  const Windows& windows = model_.table(rule).windows();
  places_.assign(windows.count(), kNotLoaded);
  loaded_.clear();
  next_places_ = {1, kFirstPlaceWithStones};
  const std::size_t size =
      std::max<std::size_t>(rows_.size(), kFirstPlaceWithStones + windows.folded_count());
  rows_.resize(size);
  row_gradients_.resize(size);
  losses_ = {};
  policy_.start_batch(rule);
}

float Backprop::forward(const Position& position, const Target& target) {
  colours_ = {index_of(position.mover()), index_of(other(position.mover()))};
  find_live_cells(position);
  sum_cells();
  summarise(0);
  summarise(1);
  const FloatHead& head = heads_[colours_[0]];
  first_ = clipped(head.first.forward(summary_), 0, kSignalLimit);
  second_ = clipped(head.second.forward(first_), 0, kSignalLimit);
  policy_weights_ = clipped(head.policy.forward(first_), -kSignalLimit, kSignalLimit);
  losses_ +=
      policy_.forward(position, target, cell_places_, head, std::bit_cast<Views>(policy_weights_));

  const float logit = head.value.forward(second_)[0];
  const float chance = 1 / (1 + std::exp(-logit));
  value_gradient_ = chance - target.win_chance;
  losses_.positions += 1;
  losses_.value += cross_entropy(target.win_chance, chance) -
                   cross_entropy(target.win_chance, target.win_chance);
  return logit;
}

Backprop::Place Backprop::load_rows(Window window) {
  const Windows& windows = model_.table(rule_).windows();
  const Place place = next_places_[windows.has_stones(window) ? 1 : 0]++;
  for (const Colour colour : kColours) {
    const std::size_t row = model_.rows_of(rule_, colour)[window];
    View& values = rows_[place][index_of(colour)];
    values = model_.clipped_row(row);
    if (!round_rows_) continue;
    for (float& value : values) value = std::rint(value * kCellOne) / kCellOne;
  }
  row_gradients_[place] = {};
  loaded_.push_back(window);
  return places_[window] = places_[windows.mirrored(window)] = place;
}

void Backprop::find_live_cells(const Position& position) {
  cell_count_ = 0;
  for (const CellId id : position.empty_cells()) {
    const CellLines& lines = position.lines(id);
    LiveCell& cell = cells_[cell_count_];
    int all_places = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const Window window = lines.window(direction);
      all_places |= cell.lines[direction] =
          places_[window] != kNotLoaded ? places_[window] : load_rows(window);
    }
    cell.region = region_of(cell_of(id), position.width(), position.height());
    cell.gradient = {};
    const bool is_live = all_places >= kFirstPlaceWithStones;
    cell_places_[id] = is_live ? &cell : &quiet_cell_;
    cell_count_ += is_live ? 1 : 0;
  }
}

void Backprop::sum_cells() {
  views_[0].regions = views_[1].regions = {};
  const Rows* const rows = rows_.data();
  const std::array<int, 2> colours = colours_;
  for (LiveCell& cell : std::span(cells_).first(cell_count_)) {
    const auto [a, b, c, d] = cell.lines;
    for (int view = 0; view < 2; ++view) {
      const int colour = colours[view];
      assign(
          cell.views[view], [](auto... line) { return clipped((line + ...), 0, kCellLimit); },
          rows[a][colour], rows[b][colour], rows[c][colour], rows[d][colour]);
      add_scaled(views_[view].regions[cell.region], cell.views[view], kRegionScale);
    }
  }
}

void Backprop::summarise(int view) {
  ViewSignals& signals = views_[view];
  View board{};
  Floats<kRegionOutputs> outputs{};
  for (int region = 0; region < kRegionCount; ++region) {
    const View& inputs = signals.regions[region] =
        clipped(signals.regions[region], 0, kSignalLimit);
    signals.region_outputs[region] =
        clipped(heads_[colours_[view]].region.forward(inputs), 0, kSignalLimit);
    add_scaled(board, inputs, kBoardScale);
    add_scaled(outputs, signals.region_outputs[region], 1);
  }
  float* const summary = &summary_[std::size_t{kViewSummary} * view];
  std::copy_n(clipped(board, 0, kSignalLimit).begin(), kViewChannels, summary);
  std::copy_n(clipped(outputs, 0, kSignalLimit).begin(), kRegionOutputs, summary + kViewChannels);
}

void Backprop::backward() {
  Floats<kHiddenSize> first_gradient = backward_value();
  add_scaled(first_gradient, backward_policy(), 1);
  const auto summary_gradient = heads_[colours_[0]].first.backward(
      summary_, unclipped(first_gradient, first_, 0, kSignalLimit),
      head_gradients_[colours_[0]].first);
  const auto pooled_gradient = unclipped(summary_gradient, summary_, -1, kSignalLimit);
  backward_cells({backward_regions(0, pooled_gradient), backward_regions(1, pooled_gradient)});
}

Floats<kHiddenSize> Backprop::backward_value() {
  const FloatHead& head = heads_[colours_[0]];
  FloatHead& gradient = head_gradients_[colours_[0]];
  const auto second_gradient = head.value.backward(second_, {{value_gradient_}}, gradient.value);
  return head.second.backward(first_, unclipped(second_gradient, second_, 0, kSignalLimit),
                              gradient.second);
}

Floats<kHiddenSize> Backprop::backward_policy() {
  FloatHead& gradient = head_gradients_[colours_[0]];
  const auto weights_gradient = std::bit_cast<Floats<kCellChannels>>(policy_.backward(gradient));
  return heads_[colours_[0]].policy.backward(
      first_, unclipped(weights_gradient, policy_weights_, -kSignalLimit, kSignalLimit),
      gradient.policy);
}

Backprop::RegionGradients Backprop::backward_regions(
    int view, const Floats<std::size_t{2} * kViewSummary>& summary_gradient) {
  const ViewSignals& signals = views_[view];
  const View board_gradient = part_of<kViewChannels>(summary_gradient, view * kViewSummary);
  const auto outputs_gradient =
      part_of<kRegionOutputs>(summary_gradient, view * kViewSummary + kViewChannels);
  RegionGradients region_gradients{};
  for (int region = 0; region < kRegionCount; ++region) {
    View gradient = heads_[colours_[view]].region.backward(
        signals.regions[region],
        unclipped(outputs_gradient, signals.region_outputs[region], 0, kSignalLimit),
        head_gradients_[colours_[view]].region);
    add_scaled(gradient, board_gradient, kBoardScale);
    add_scaled(region_gradients[region],
               unclipped(gradient, signals.regions[region], -1, kSignalLimit), kRegionScale);
  }
  return region_gradients;
}

void Backprop::backward_cells(const std::array<RegionGradients, 2>& region_gradients) {
  const auto through_clip = [](Lanes of_value, Lanes of_policy, Lanes output) {
    return unclipped(of_value + of_policy, output, 0, kCellLimit);
  };
  Rows* const row_gradients = row_gradients_.data();
  const std::array<int, 2> colours = colours_;
  for (const LiveCell& cell : std::span(cells_).first(cell_count_)) {
    const std::array<Place, kDirectionCount> lines = cell.lines;
    for (int view = 0; view < 2; ++view) {
      View gradient;
      assign(gradient, through_clip, region_gradients[view][cell.region], cell.gradient[view],
             cell.views[view]);
      for (const Place line : lines) add_scaled(row_gradients[line][colours[view]], gradient, 1);
    }
  }
}

Losses Backprop::finish_batch(Gradient& gradient) {
  for (const Window window : loaded_) {
    for (const Colour colour : kColours) {
      gradient.add_to_row(model_, model_.rows_of(rule_, colour)[window],
                          row_gradients_[places_[window]][index_of(colour)]);
    }
  }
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
