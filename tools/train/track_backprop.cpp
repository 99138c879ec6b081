#include "tools/train/track_backprop.h"

#include <span>

namespace fivefold {
namespace {

constexpr float kThreshold = static_cast<float>(kTrackThreshold) / kTrackOne;
constexpr float kOutputLimit = static_cast<float>(kMaxTrackOutput) / kCellOne;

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
  gates_.fill(std::vector<Gate>(kGateCount));
}

void TrackBackprop::start_batch(Rule rule) {
  rule_ = rule;
  is_idle_ = !model_.has_tracks(family_of(rule, Colour::white));
  for (const Colour view : kColours) {
    for (int gate = 0; gate < kGateCount; ++gate) {
      const Block values = model_.clipped_row(model_.gate_row(family_of(rule, view), gate));
      gates_[index_of(view)][gate] = {
          pairs_of(round_gates_ ? rounded(values, kCellOne) : values, 1), {}};
    }
  }
}

void TrackBackprop::start_board(int width, int height) {
  width_ = width;
  height_ = height;
  tracks_.assign(is_idle_ ? kFirstTrack : track_count(width, height), {});
}

// A cell's share of a track's gradient is what that gains in the cell's lifetime, so the share up
// to now is taken off when it comes, and added when it goes.
void TrackBackprop::change(const CellLines& lines, FloatCell& cell, float sign) {
  const CellTracks tracks = tracks_of(cell_of(lines.cell()), width_, height_);
  for (const Colour colour : kColours) {
    const int view = index_of(colour);
    const ChannelPairs values = pairs_of(cell.views[view], sign);
    ChannelPairs gradient{};
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      Track& track = tracks_[tracks[direction]];
      Gate& gate = gates_[view][gate_of(shape_along(lines.shapes_of(colour), direction),
                                        shape_along(lines.shapes_of(other(colour)), direction))];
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

TrackViews TrackBackprop::forward() const {
  const auto add_output = [](Lanes total, Lanes sum) {
    return total + clipped(sum - kThreshold, 0, kOutputLimit);
  };
  TrackViews totals{};
  for (const Track& track : std::span(tracks_).subspan(kFirstTrack)) {
    for (int view = 0; view < 2; ++view) {
      assign(totals[view], add_output, totals[view], track.sums[view]);
    }
  }
  return totals;
}

void TrackBackprop::backward(const TrackViews& gradient_of_outputs) {
  const auto add_slope = [](Lanes so_far, Lanes slope, Lanes sum) {
    return so_far + unclipped(slope, sum, kThreshold, kThreshold + kOutputLimit);
  };
  const TrackViews slopes = gradient_of_outputs;  // a copy may stay in registers
  for (Track& track : std::span(tracks_).subspan(kFirstTrack)) {
    for (int view = 0; view < 2; ++view) {
      TrackBlock& so_far = track.gradient_so_far[view];
      assign(so_far, add_slope, so_far, slopes[view], track.sums[view]);
    }
  }
}

void TrackBackprop::finish_batch(Gradient& gradient) const {
  if (is_idle_) return;
  for (const Colour view : kColours) {
    for (int gate = 0; gate < kGateCount; ++gate) {
      Block slopes{};  // change() has summed them with the wrong sign, which saves it a step
      add_pairs(slopes, gates_[index_of(view)][gate].gradient, -1);
      gradient.add_to_row(model_, model_.gate_row(family_of(rule_, view), gate), slopes);
    }
  }
}

}  // namespace fivefold
