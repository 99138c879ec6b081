#include "eval/weights.h"

#include <algorithm>
#include <span>

#include "eval/crossings.h"
#include "eval/filter.h"
#include "eval/tracks.h"
#include "support/bytes.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::string_view kWeightsMagic = "fivefold weights";
constexpr std::uint16_t kWeightsVersion = 4;
constexpr std::size_t kMaxWeightsBytes = std::size_t{32} << 20;

// These call `visit(number, limit)` for each number that a file holds, in the file's order.
template <class SomeLayer, class Visit>
void for_each_of_layer(SomeLayer& layer, const LayerPlaces& places, const Visit& visit) {
  for (std::size_t pair = 0; pair < places.inputs.size(); pair += 2) {
    for (const int output : places.outputs) {
      visit(layer.weights[layer.index(places.inputs[pair], output)], kMaxWeight);
      visit(layer.weights[layer.index(places.inputs[pair + 1], output)], kMaxWeight);
    }
  }
  for (const int output : places.outputs) visit(layer.biases[output], kMaxBias);
}

template <class SomeHead, class Visit>
void for_each_of_head(SomeHead& head, const HeadPlaces& places, const Visit& visit) {
  for_each_layer(head, places, [&](auto& layer, const LayerPlaces& layer_places) {
    for_each_of_layer(layer, layer_places, visit);
  });
  for (auto& ratings : head.nearness) {
    for (auto& rating : ratings) visit(rating, kMaxWeight);
  }
}

void require_in_range(bool is_in_range) {
  if (!is_in_range) throw InputError("a weight is out of range");
}

void check_entries(std::span<const std::int8_t> entries, int least, int most) {
  std::int8_t low = 0;
  std::int8_t high = 0;
  for (const std::int8_t entry : entries) {
    low = std::min(low, entry);
    high = std::max(high, entry);
  }
  require_in_range(low >= least && high <= most);
}

void check_family(const Family& family) {
  check_entries(family.rows, -kMaxRowEntry, kMaxRowEntry);
  check_entries(family.crossings, -kMaxRowEntry, kMaxRowEntry);
  // Every occupied cell has the first row and crossing, and must be zero.
  check_entries(std::span(family.crossings).first(kCellChannels), -kMaxRowEntry, 0);
  check_entries(std::span(family.rows).first(kViewChannels), -kMaxRowEntry, 0);
  check_entries(family.taps, -kMaxTap, kMaxTap);
  check_entries(family.gates, -kMaxRowEntry, kMaxRowEntry);
  const HeadPlaces places(NetworkShape{});
  const auto check = [](int number, int limit) {
    require_in_range(number >= -limit && number <= limit);
  };
  for_each_of_head(family.head, places, check);
  for_each_of_layer(family.uncertainty, places.value, check);
}

// Rows, taps, gates and crossings are all made of views, of which a file holds the first
// `channels`.
void append_views(std::string& bytes, const std::vector<std::int8_t>& entries, int channels) {
  for (auto view = entries.begin(); view != entries.end(); view += kViewChannels) {
    bytes.append(view, view + channels);
  }
}

void take_views(std::string_view& bytes, std::vector<std::int8_t>& entries, std::size_t channels) {
  for (auto view = entries.begin(); view != entries.end(); view += kViewChannels) {
    if (bytes.size() < channels) throw InputError("the file is cut short");
    std::copy_n(bytes.begin(), channels, view);
    bytes.remove_prefix(channels);
  }
}

// What an older version lacks keeps its default: taps, gates and crossings of zero change nothing.
void take_family(std::string_view& bytes, int version, NetworkShape shape, Rule rule,
                 Family& family) {
  const HeadPlaces places(shape);
  const auto take = [&]<class Number>(Number& number, int) { number = take_number<Number>(bytes); };
  family.rows.resize(std::size_t{kViewChannels} * Windows(rule).folded_count());
  family.taps.resize(std::size_t{kCellChannels} * kTapCount);
  family.gates.resize(std::size_t{kViewChannels} * kRowsOfGate * kGateCount);
  family.crossings.resize(std::size_t{kCellChannels} * kCrossingCount);
  take_views(bytes, family.rows, shape.view_channels);
  for_each_of_head(family.head, places, take);
  if (version >= 2) take_views(bytes, family.taps, shape.view_channels);
  if (version >= 3) for_each_of_layer(family.uncertainty, places.value, take);
  take_views(bytes, family.gates, std::size_t{2} * shape.track_channels);
  if (version >= 4) take_views(bytes, family.crossings, shape.view_channels);
}

}  // namespace

std::string encode_weights(const Weights& weights, NetworkShape shape) {
  std::string bytes(kWeightsMagic);
  append_number(bytes, kWeightsVersion);
  append_shape(bytes, shape);
  const HeadPlaces places(shape);
  const auto append = [&](auto number, int) { append_number(bytes, number); };
  for (const Family& family : weights.families) {
    append_views(bytes, family.rows, shape.view_channels);
    for_each_of_head(family.head, places, append);
    append_views(bytes, family.taps, shape.view_channels);
    for_each_of_layer(family.uncertainty, places.value, append);
    append_views(bytes, family.gates, 2 * shape.track_channels);
    append_views(bytes, family.crossings, shape.view_channels);
  }
  for (const Scale scale : weights.scales) append_number(bytes, scale.points_per_logit);
  append_number(bytes, checksum(bytes));
  return bytes;
}

Weights decode_weights(std::string_view bytes) {
  if (!bytes.starts_with(kWeightsMagic)) throw InputError("not a weights file");
  std::string_view rest = bytes.substr(kWeightsMagic.size());
  const int version = take_number<std::uint16_t>(rest);
  if (version < 1 || version > kWeightsVersion) throw InputError("weights of a later release");
  const NetworkShape shape =
      take_shape(rest, version < 4 ? StatedSizes::first_three : StatedSizes::all);
  Weights weights;
  for (int i = 0; i < kFamilyCount; ++i) {
    take_family(rest, version, shape, rule_of_family(i), weights.families[i]);
  }
  if (version >= 4) {
    for (Scale& scale : weights.scales) scale = {take_number<std::int16_t>(rest)};
  }
  const std::uint32_t expected = checksum(bytes.substr(0, bytes.size() - rest.size()));
  if (take_number<std::uint32_t>(rest) != expected || !rest.empty()) {
    throw InputError("the file is damaged: wrong checksum");
  }
  for (const Family& family : weights.families) check_family(family);
  for (const auto [points] : weights.scales) {
    require_in_range(points >= Scale::kLeast && points <= Scale::kMost);
  }
  return weights;
}

Weights read_weights(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMaxWeightsBytes);
  try {
    return decode_weights(bytes);
  } catch (const InputError& error) {
    throw InputError(to_string(path) + ": " + error.what());
  }
}

}  // namespace fivefold
