// How a smaller network grows into the engine's. Its units keep their weights, and those that it
// lacks get weights of zero, so the grown network computes exactly the same.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "eval/network_shape.h"

namespace fivefold {

// The sizes that a file of weights or a checkpoint states.
struct NetworkShape {
  int view_channels = kViewChannels;
  int region_outputs = kRegionOutputs;
  int hidden_size = kHiddenSize;
  int track_channels = kTrackChannels;
};

void append_shape(std::string& bytes, NetworkShape shape);

// Throws InputError for a shape that cannot grow into the engine's. Older files state only the
// first three sizes, and have no tracks.
enum class StatedSizes : bool { first_three, all };
NetworkShape take_shape(std::string_view& bytes, StatedSizes stated);

// For each input and output of a smaller layer, its number in the engine's layer.
struct LayerPlaces {
  std::vector<int> inputs;
  std::vector<int> outputs;
};

// The twin of Head.
struct HeadPlaces {
  explicit HeadPlaces(NetworkShape shape);

  LayerPlaces region;
  LayerPlaces first;
  LayerPlaces second;
  LayerPlaces value;
  LayerPlaces policy;
};

}  // namespace fivefold
