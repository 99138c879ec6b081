// Trained weights for every rule, and their file. docs/training.md gives the layout.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "eval/growth.h"
#include "eval/layers.h"
#include "eval/rated_move.h"
#include "lines/windows.h"

namespace fivefold {

struct Family {
  bool has_tracks() const { return std::ranges::any_of(gates, std::identity()); }

  std::vector<std::int8_t> rows;  // kViewChannels for each folded window, own stones as black
  Head head;
  std::vector<std::int8_t> taps;   // kCellChannels for each of the filter's, the mover's view first
  std::vector<std::int8_t> gates;  // kViewChannels for each row of each
  std::vector<std::int8_t> crossings;  // kViewChannels for each as its own, and as the opponent's
  UncertaintyLayer uncertainty = {.biases = {kUsualUncertainty * kWeightOne}};
};

// The search's margins are in points, and suit evaluations of one size. A network that is surer of
// its win chances therefore gets fewer points for a logit than the kPointsPerLogit that users see.
struct Scale {
  static constexpr int kLeast = kPointsPerLogit / 2;
  static constexpr int kMost = 2 * kPointsPerLogit;

  // From the search's points to those that stand for a win chance.
  int calibrated(int points) const { return points * kPointsPerLogit / points_per_logit; }

  std::int16_t points_per_logit = kPointsPerLogit;
};

struct Weights {
  std::array<Family, kFamilyCount> families;
  std::array<Scale, kRules.size()> scales;  // by rule
};

inline void copy_rule(Rule rule, const Weights& from, Weights& to) {
  for (const Colour colour : kColours) {
    to.families[family_of(rule, colour)] = from.families[family_of(rule, colour)];
  }
  to.scales[index_of(rule)] = from.scales[index_of(rule)];
}

// The row for a colour's view of a window. Mirror images share one.
inline int row_of(const Windows& windows, Window window, Colour view) {
  return windows.folded(view == Colour::black ? window : windows.with_colours_swapped(window));
}

// With a smaller shape, the units beyond it are left out.
std::string encode_weights(const Weights& weights, NetworkShape shape = {});

// A smaller network is grown. These throw InputError, with the cause, for a larger one or a damaged
// file.
Weights decode_weights(std::string_view bytes);
Weights read_weights(const std::filesystem::path& path);

}  // namespace fivefold
