#include "tools/train/track_backprop.h"

#include <algorithm>

namespace fivefold {
namespace {

constexpr float kReceivedLimit = static_cast<float>(kMaxReceived) / kCellOne;

// GCC vectorises these two loops only while they are loops.
ChannelPairs pairs_of(const Block& block, float factor) {
  ChannelPairs pairs;
#pragma GCC unroll 1
  for (std::size_t i = 0; i < kTrackChannels; ++i) {
    pairs[0][i] = factor * block[2 * i];
    pairs[1][i] = factor * block[2 * i + 1];
  }
  return pairs;
}

void add_pairs(Block& block, const ChannelPairs& pairs, float factor) {
#pragma GCC unroll 1
  for (std::size_t i = 0; i < kTrackChannels; ++i) {
    block[2 * i] += factor * pairs[0][i];
    block[2 * i + 1] += factor * pairs[1][i];
  }
}

}  // namespace

TrackBackprop::TrackBackprop(const Model& model, bool round_gates)
    : model_(model), round_gates_(round_gates) {
  gates_.fill(std::vector<FloatGate>(kGateCount));
}

std::size_t TrackBackprop::first_row(Colour view, int gate) const {
  return model_.gate_row(family_of(rule_, view), gate);
}

void TrackBackprop::start_batch(Rule rule) {
  rule_ = rule;
  is_idle_ = !model_.has_tracks(rule);
  const auto load = [&](std::size_t row) {
    const Block values = model_.clipped_row(row);
    return GateRow{pairs_of(round_gates_ ? rounded(values, kCellOne) : values, 1), {}};
  };
  for (const Colour view : kColours) {
    for (int gate = 0; gate < kGateCount; ++gate) {
      gates_[index_of(view)][gate] = {load(first_row(view, gate)), load(first_row(view, gate) + 1)};
    }
  }
}

void TrackBackprop::start_board(int width, int height) {
  width_ = width;
  height_ = height;
  tracks_.assign(std::max(track_count(width, height), 0), {});
}

void TrackBackprop::add(const CellLines& lines, FloatCell& cell) {
  if (is_idle_ || !is_active(lines.shapes)) return;
  places_[lines.cell()] = active_.size();
  Active& active = active_.emplace_back();
  active.id = lines.cell();
  active.tracks = tracks_of(cell_of(active.id), width_, height_);
  for (const Colour view : kColours) {
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const int gate = gate_of(shape_along(lines.shapes_of(view), direction),
                               shape_along(lines.shapes_of(other(view)), direction), direction);
      active.gates[index_of(view)][direction] = &gates_[index_of(view)][gate];
    }
  }
  send(active, cell, 1);
}

void TrackBackprop::remove(const CellLines& lines, FloatCell& cell) {
  if (is_idle_ || !is_active(lines.shapes)) return;
  const std::size_t place = places_[lines.cell()];
  send(active_[place], cell, -1);
  active_[place] = active_.back();
  places_[active_[place].id] = place;
  active_.pop_back();
}

// A cell's share of a track's gradient is what that gains in the cell's lifetime, so the share up
// to now is taken off when it comes, and added when it goes.
void TrackBackprop::send(const Active& active, FloatCell& cell, float sign) {
  for (int view = 0; view < 2; ++view) {
    const ChannelPairs values = pairs_of(cell.views[view], sign);
    ChannelPairs gradient{};
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      Track& track = tracks_[active.tracks[direction]];
      GateRow& gate = active.gates[view][direction]->sending;
      TrackBlock sum = track.sums[view];
      for (int half = 0; half < 2; ++half) {
        add_products(sum, gate.values[half], values[half]);
        add_products(gate.gradient[half], track.gradient_so_far[view], values[half]);
        add_products(gradient[half], track.gradient_so_far[view], gate.values[half]);
      }
      track.sums[view] = sum;
    }
    add_pairs(cell.gradient[view], gradient, -sign);
  }
}

const FloatReceived& TrackBackprop::forward() {
  FloatReceived pooled{};
  for (Active& active : active_) {
    for (int view = 0; view < 2; ++view) {
      TrackBlock sum{};
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        const auto& [factors, biases] = active.gates[view][direction]->receiving.values;
        add_products(sum, factors, tracks_[active.tracks[direction]].sums[view]);
        add_scaled(sum, biases, 1);
      }
      active.received[view] = clipped(sum, 0, kReceivedLimit);
      add_scaled(pooled.total[view], active.received[view], 1);
      assign(
          pooled.most[view], [](Lanes a, Lanes b) { return a > b ? a : b; }, pooled.most[view],
          active.received[view]);
    }
  }
  return received_ = pooled;
}

void TrackBackprop::backward(const FloatReceived& gradient) {
  const auto slope_of = [](Lanes of_total, Lanes of_most, Lanes received, Lanes most) {
    return unclipped(received == most ? of_total + of_most : of_total, received, 0, kReceivedLimit);
  };
  for (const Active& active : active_) {
    for (int view = 0; view < 2; ++view) {
      TrackBlock slope;
      assign(slope, slope_of, gradient.total[view], gradient.most[view], active.received[view],
             received_.most[view]);
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        Track& track = tracks_[active.tracks[direction]];
        GateRow& gate = active.gates[view][direction]->receiving;
        add_products(gate.gradient[0], slope, track.sums[view]);
        add_scaled(gate.gradient[1], slope, 1);
        add_products(track.gradient_so_far[view], slope, gate.values[0]);
      }
    }
  }
}

void TrackBackprop::finish_batch(Gradient& gradient) const {
  if (is_idle_) return;
  const auto add_row = [&](std::size_t row, const GateRow& gate, float sign) {
    Block slopes{};
    add_pairs(slopes, gate.gradient, sign);
    gradient.add_to_row(model_, row, slopes);
  };
  for (const Colour view : kColours) {
    for (int gate = 0; gate < kGateCount; ++gate) {
      // send() has summed with the wrong sign, which saves it a step.
      add_row(first_row(view, gate), gates_[index_of(view)][gate].sending, -1);
      add_row(first_row(view, gate) + 1, gates_[index_of(view)][gate].receiving, 1);
    }
  }
}

}  // namespace fivefold
