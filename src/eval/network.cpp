#include "eval/network.h"

#include <algorithm>
#include <functional>

namespace fivefold {

Network::Network(const Weights& weights, Rule rule)
    : lines_(rule),
      filter_(lines_),
      scale_(weights.scales[index_of(rule)]),
      rows_(lines_.windows().count()) {
  for (const Colour colour : kColours) {
    const Family& family = weights.families[family_of(rule, colour)];
    heads_[index_of(colour)] = family.head;
    uncertainty_[index_of(colour)] = family.uncertainty;
    has_tracks_ |= std::ranges::any_of(family.gates, std::identity());
    judges_moves_ |= family.head.move_context != decltype(Head::move_context){};
    arrange_rows(family, colour);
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

void Network::arrange_gates(const Family& family, Colour view) {
  for (int gate = 0; gate < kGateCount; ++gate) {
    const std::uint32_t own = gate / kShapeCount;
    const std::uint32_t theirs = gate % kShapeCount;
    const std::uint32_t shapes = view == Colour::black ? theirs << 16 | own : own << 16 | theirs;
    std::copy_n(&family.gates[std::size_t{kViewChannels} * gate], kViewChannels,
                &gates_[gates_of(shapes)[0]].values[std::size_t{kViewChannels} * index_of(view)]);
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
