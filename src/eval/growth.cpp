#include "eval/growth.h"

#include <initializer_list>

#include "support/bytes.h"

namespace fivefold {
namespace {

struct UnitRun {
  int first;
  int count;
};

std::vector<int> places_in(std::initializer_list<UnitRun> runs) {
  std::vector<int> places;
  for (const auto [first, count] : runs) {
    for (int i = 0; i < count; ++i) places.push_back(first + i);
  }
  return places;
}

// The places, and then the same again so much further on.
std::vector<int> twice(const std::vector<int>& places, int distance) {
  std::vector<int> both = places;
  for (const int place : places) both.push_back(place + distance);
  return both;
}

// The kernels take a layer's inputs in pairs.
int take_size(std::string_view& bytes, int least, int most, const std::string& units) {
  const int size = take_number<std::uint16_t>(bytes);
  if (size < least || size > most || size % 2 != 0) {
    throw InputError("a network of another shape: it has " + std::to_string(size) + " " + units +
                     ", and this engine takes even numbers up to " + std::to_string(most));
  }
  return size;
}

}  // namespace

void append_shape(std::string& bytes, NetworkShape shape) {
  for (const int size :
       {shape.view_channels, shape.region_outputs, shape.hidden_size, shape.track_channels}) {
    append_number(bytes, static_cast<std::uint16_t>(size));
  }
}

NetworkShape take_shape(std::string_view& bytes, StatedSizes stated) {
  NetworkShape shape = {take_size(bytes, 2, kViewChannels, "channels"),
                        take_size(bytes, 2, kRegionOutputs, "outputs of a region"),
                        take_size(bytes, 2, kHiddenSize, "hidden units"), 0};
  if (stated == StatedSizes::first_three) return shape;
  shape.track_channels = take_size(bytes, 0, shape.view_channels / 2, "channels of a track");
  return shape;
}

HeadPlaces::HeadPlaces(NetworkShape shape) {
  const auto [channels, outputs, hidden_size, track_channels] = shape;
  const std::vector<int> hidden = places_in({{0, hidden_size}});
  const std::vector<int> cell = twice(places_in({{0, channels}}), kViewChannels);
  const std::vector<int> summary = places_in({{0, channels},
                                              {kViewChannels, outputs},
                                              {kFirstOfTracks, track_channels},
                                              {kFirstOfTracks + kTrackChannels, track_channels}});
  region = {places_in({{0, channels}}), places_in({{0, outputs}})};
  first = {twice(summary, kViewSummary), hidden};
  second = {hidden, hidden};
  value = {hidden, {0}};
  policy = {hidden, cell};
}

}  // namespace fivefold
