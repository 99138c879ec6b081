#include "eval/network.h"

#include <algorithm>

namespace fivefold {

Network::Network(const Weights& weights, Rule rule)
    : lines_(rule), rows_(lines_.windows().count()) {
  const Windows& windows = lines_.windows();
  for (const Colour colour : kColours) {
    const int side = index_of(colour);
    const Family& family = weights.families[family_of(rule, colour)];
    heads_[side] = family.head;
    for (int window = 0; window < windows.count(); ++window) {
      const std::size_t row = row_of(windows, static_cast<Window>(window), colour);
      std::copy_n(&family.rows[row * kViewChannels], kViewChannels,
                  &rows_[window].values[std::size_t{kViewChannels} * side]);
    }
    for (int age = 0; age < kRecentMoves; ++age) {
      for (int dy = 1 - kMaxSide; dy < kMaxSide; ++dy) {
        for (int dx = 1 - kMaxSide; dx < kMaxSide; ++dx) {
          nearness_[side][age][kZeroStep + 2 * kMaxSide * dy + dx] =
              family.head.nearness[age][distance_class({dx, dy})];
        }
      }
    }
  }
}

}  // namespace fivefold
