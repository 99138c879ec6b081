// The network up to its first hidden layer, one number at a time and straight from the weights.
// It is the plain twin of Network, Evaluator and the forward pass together.
#pragma once

#include <algorithm>
#include <vector>

#include "eval/kernels/kernels.h"
#include "eval/weights.h"

namespace fivefold {

class PlainNetwork {
 public:
  PlainNetwork(const Weights& weights, const Position& position)
      : weights_(weights), position_(position) {}

  Hidden hidden() const {
    Numbers summary = summary_of(position_.mover());
    std::ranges::copy(summary_of(other(position_.mover())), std::back_inserter(summary));
    Hidden outputs;
    for (int i = 0; i < kHiddenSize; ++i) {
      outputs[i] =
          static_cast<std::int16_t>(output(family(position_.mover()).head.first, summary, i));
    }
    return outputs;
  }

 private:
  using Numbers = std::vector<int>;

  static int rounded(int number, int bits) { return (number + (1 << bits) / 2) >> bits; }
  static int signal(int number) { return std::clamp(number, 0, kMaxSignal); }

  static int output(const auto& layer, const Numbers& inputs, int number) {
    int sum = layer.biases[number];
    for (int i = 0; i < std::ssize(inputs); ++i) {
      sum += inputs[i] * layer.weights[layer.index(i, number)];
    }
    return signal(rounded(sum, kWeightShift));
  }

  const Family& family(Colour view) const {
    return weights_.families[family_of(position_.table().rule(), view)];
  }

  int cell_number(CellId cell, Colour view, int channel) const {
    const CellLines& lines = position_.lines(cell);
    const Family& own = family(view);
    int sum = own.crossings[2 * crossing_of(lines.shapes_of(view)) * kViewChannels + channel] +
              own.crossings[(2 * crossing_of(lines.shapes_of(other(view))) + 1) * kViewChannels +
                            channel];
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const int row = row_of(position_.table().windows(), lines.window(direction), view);
      sum += own.rows[row * kViewChannels + channel];
    }
    return std::clamp(sum, 0, kMaxCellEntry);
  }

  const std::int8_t* gate(CellId cell, Colour view, int direction) const {
    const auto shape = [&](Colour colour) {
      return shape_along(position_.lines(cell).shapes_of(colour), direction);
    };
    const std::size_t number = gate_of(shape(view), shape(other(view)), direction);
    return &family(view).gates[number * kRowsOfGate * kViewChannels];
  }

  std::vector<CellId> active_cells() const {
    std::vector<CellId> cells;
    for (const CellId cell : position_.empty_cells()) {
      if (is_active(position_.lines(cell).shapes)) cells.push_back(cell);
    }
    return cells;
  }

  // What each active cell receives in one of the tracks' channels.
  Numbers received(Colour view, int channel) const {
    const auto track = [&](CellId cell, int direction) {
      return tracks_of(cell_of(cell), position_.width(), position_.height())[direction];
    };
    Numbers tracks(kMostTracks);
    for (const CellId cell : active_cells()) {
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        for (const int i : {2 * channel, 2 * channel + 1}) {
          tracks[track(cell, direction)] +=
              cell_number(cell, view, i) * gate(cell, view, direction)[i];
        }
      }
    }
    Numbers all;
    for (const CellId cell : active_cells()) {
      int sum = 4;  // in kReceivedOne, with the half that rounds
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        const std::int8_t* const row = gate(cell, view, direction) + kViewChannels;
        const int i = 2 * channel;
        const int sent = static_cast<std::int16_t>(tracks[track(cell, direction)]);
        sum = std::clamp(sum + rounded(sent * row[i], 7) + 8 * row[i + 1], -32768, 32767);
      }
      all.push_back(std::clamp(sum >> 3, 0, kMaxReceived));
    }
    return all;
  }

  Numbers summary_of(Colour view) const {
    std::vector<Numbers> regions(kRegionCount, Numbers(kViewChannels));
    for (const CellId cell : position_.empty_cells()) {
      Numbers& sums = regions[region_of(cell_of(cell), position_.width(), position_.height())];
      for (int i = 0; i < kViewChannels; ++i)
        sums[i] = signal(sums[i] + cell_number(cell, view, i));
    }
    Numbers summary(kViewSummary);
    for (const Numbers& sums : regions) {
      for (int i = 0; i < kViewChannels; ++i) summary[i] += sums[i];
      for (int i = 0; i < kRegionOutputs; ++i) {
        summary[kViewChannels + i] += output(family(view).head.region, sums, i);
      }
    }
    for (int i = 0; i < kViewChannels; ++i) summary[i] = rounded(summary[i], kBoardSumShift);
    for (int i = 0; i < kTrackChannels; ++i) {
      for (const int number : received(view, i)) {
        summary[kFirstOfTracks + i] += number;
        int& most = summary[kFirstOfTracks + kTrackChannels + i];
        most = std::max(most, number * (kSignalOne / kCellOne));
      }
    }
    std::ranges::transform(summary, summary.begin(), signal);
    return summary;
  }

  const Weights& weights_;
  const Position& position_;
};

}  // namespace fivefold
