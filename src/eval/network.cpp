#include "eval/network.h"

#include <algorithm>

namespace fivefold {

Network::Network(const Weights& weights, Rule rule)
    : lines_(rule),
      filter_(lines_),
      scale_(weights.scales[index_of(rule)]),
      rows_(lines_.windows().count()),
      crossings_(std::size_t{2} * kCrossingCount),
      gates_(std::size_t{2} * kGateIndices) {
  for (const Colour colour : kColours) {
    const Family& family = weights.families[family_of(rule, colour)];
    heads_[index_of(colour)] = family.head;
    uncertainty_[index_of(colour)] = family.uncertainty;
    has_tracks_ |= family.has_tracks();
    arrange_rows(family, colour);
    arrange_crossings(family, colour);
    arrange_gates(family, colour);
    arrange_taps(family, colour);
    arrange_nearness(family.head, colour);
  }
}

void Network::arrange_rows(const Family& family, Colour view) {
  const Windows& windows = lines_.windows();
  for (int window = 0; window < windows.count(); ++window) {
    const std::size_t row = row_of(windows, static_cast<Window>(window), view);
    std::copy_n(&family.rows[row * kViewChannels], kViewChannels,
                &rows_[window].values[std::size_t{kViewChannels} * index_of(view)]);
  }
}

void Network::arrange_crossings(const Family& family, Colour view) {
  for (const Colour colour : kColours) {
    for (std::size_t crossing = 0; crossing < kCrossingCount; ++crossing) {
      Channels& both = crossings_[std::size_t{kCrossingCount} * index_of(colour) + crossing];
      std::copy_n(&family.crossings[(2 * crossing + (colour == view ? 0 : 1)) * kViewChannels],
                  kViewChannels, &both.values[std::size_t{kViewChannels} * index_of(view)]);
    }
  }
}

void Network::arrange_gates(const Family& family, Colour view) {
  for (int number = 0; number < kGateCount; ++number) {
    const std::uint32_t own = number / 2 / kShapeCount;
    const std::uint32_t theirs = number / 2 % kShapeCount;
    const std::uint32_t shapes = view == Colour::black ? theirs << 16 | own : own << 16 | theirs;
    Gate& gate = gates_[number % 2 * kGateIndices + gate_indices_of(shapes)[0]];
    const std::int8_t* const sending =
        &family.gates[std::size_t{kViewChannels} * kRowsOfGate * number];
    const std::int8_t* const receiving = sending + kViewChannels;
    std::copy_n(sending, kViewChannels,
                &gate.sending.values[std::size_t{kViewChannels} * index_of(view)]);
    for (std::size_t i = 0; i < kTrackChannels; ++i) {
      const std::size_t channel = std::size_t{kTrackChannels} * index_of(view) + i;
      gate.receiving.values[channel] = static_cast<std::int16_t>(
          receiving[2 * i] * ((kReceivedOne << 15) / (kTrackOne * kCellOne)));
      gate.biases.values[channel] =
          static_cast<std::int16_t>(receiving[2 * i + 1] * (kReceivedOne / kCellOne));
    }
  }
}

void Network::arrange_taps(const Family& family, Colour mover) {
  std::vector<Factors>& taps = taps_[index_of(mover)];
  taps.resize(kTapCount);
  for (int tap = 0; tap < kTapCount; ++tap) {
    const std::int8_t* const first =
        &family.taps[std::size_t{kCellChannels} * tap_of_mover(tap, mover)];
    std::rotate_copy(first, first + std::size_t{kViewChannels} * index_of(mover),
                     first + kCellChannels, taps[tap].values.begin());
  }
}

void Network::arrange_nearness(const Head& head, Colour mover) {
  for (int age = 0; age < kRecentMoves; ++age) {
    for (int dy = 1 - kMaxSide; dy < kMaxSide; ++dy) {
      for (int dx = 1 - kMaxSide; dx < kMaxSide; ++dx) {
        nearness_[index_of(mover)][age][kZeroStep + 2 * kMaxSide * dy + dx] =
            head.nearness[age][distance_class({dx, dy})];
      }
    }
  }
}

}  // namespace fivefold
