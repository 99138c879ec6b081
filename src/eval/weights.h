// Trained weights for every rule, and their file. docs/training.md gives the layout.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "eval/layers.h"
#include "lines/windows.h"

namespace fivefold {

struct Family {
  std::vector<std::int8_t> rows;  // kViewChannels for each folded window, own stones as black
  Head head;
  std::vector<std::int8_t> taps;  // kCellChannels for each of the filter's, the mover's view first
  UncertaintyLayer uncertainty = {.biases = {kUsualUncertainty * kWeightOne}};
};

struct Weights {
  std::array<Family, kFamilyCount> families;
};

// The row for a colour's view of a window. Mirror images share one.
inline int row_of(const Windows& windows, Window window, Colour view) {
  return windows.folded(view == Colour::black ? window : windows.with_colours_swapped(window));
}

std::string encode_weights(const Weights& weights);

// These throw InputError, with the cause, for a damaged file or one made for another shape.
Weights decode_weights(std::string_view bytes);
Weights read_weights(const std::filesystem::path& path);

}  // namespace fivefold
