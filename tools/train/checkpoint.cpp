#include "tools/train/checkpoint.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "support/bytes.h"

namespace fivefold {
namespace {

constexpr std::string_view kCheckpointMagic = "fivefold checkpoint";
constexpr std::uint16_t kCheckpointVersion = 3;
constexpr NetworkShape kShapeBeforeVersion3 = {32, 16, 32, 0};

// A stored value layer has this many outputs, of which the first is used.
constexpr int kStoredValueOutputs = 8;

// For each number of a stored head, its place among the floats of a FloatHead.
std::vector<std::size_t> places_in_head(NetworkShape shape) {
  HeadPlaces layers(shape);
  layers.value.outputs.resize(kStoredValueOutputs);
  std::iota(layers.value.outputs.begin(), layers.value.outputs.end(), 0);

  std::array<float, sizeof(FloatHead) / sizeof(float)> numbers{};
  std::iota(numbers.begin(), numbers.end(), 0.0F);
  const auto numbered = std::bit_cast<FloatHead>(numbers);
  std::vector<std::size_t> places;
  const auto add = [&](float place) { places.push_back(static_cast<std::size_t>(place)); };
  for_each_layer(numbered, layers, [&](const auto& layer, const LayerPlaces& units) {
    for (const int input : units.inputs) {
      for (const int output : units.outputs) add(layer.weights[input][output]);
    }
    for (const int output : units.outputs) add(layer.biases[output]);
  });
  for (const auto& ratings : numbered.nearness)
    std::for_each_n(ratings.begin(), kDistanceClasses, add);
  return places;
}

// Calls `visit(number)` for each stored float, up to the model's block `end`. The file's blocks are
// as long as its shape has channels, and each is followed by its two moments.
template <class SomeModel, class SomeAdam, class Visit>
void for_each_stored_float(SomeModel& model, SomeAdam& adam, NetworkShape shape, std::size_t end,
                           const Visit& visit) {
  const std::size_t channels = shape.view_channels;
  const auto visit_block = [&](const auto& place_of) {
    for (int part = 0; part < 3; ++part) {
      for (std::size_t i = 0; i < channels; ++i) {
        const std::size_t place = place_of(i);
        auto& [mean, square] = adam.moments()[place / kViewChannels];
        auto& block = part == 0 ? model.blocks()[place / kViewChannels] : part == 1 ? mean : square;
        visit(block[place % kViewChannels]);
      }
    }
  };
  const auto visit_row = [&](std::size_t block) {
    visit_block([&](std::size_t i) { return block * kViewChannels + i; });
  };

  visit_row(0);
  const std::vector<std::size_t> head = places_in_head(shape);
  for (std::size_t term = 1; term < kFirstRowBlock; term += kHeadBlocks) {
    for (std::size_t first = 0; first < head.size(); first += channels) {
      // The block that is always zero fills up a head's last one.
      visit_block([&](std::size_t i) {
        return first + i < head.size() ? term * kViewChannels + head[first + i] : 0;
      });
    }
  }
  for (std::size_t block = kFirstRowBlock; block < end; ++block) visit_row(block);
}

// Version 1 has no filter, and version 2 neither gates nor crossings.
std::size_t end_of_blocks(const Model& model, int version) {
  if (version == 1) return model.first_filter_block();
  return version == 2 ? model.first_gate_block() : model.blocks().size();
}

std::string take_flags(std::string_view& bytes) {
  std::string flags(take_number<std::uint8_t>(bytes), ' ');
  for (char& letter : flags) letter = take_number<char>(bytes);
  return flags;
}

}  // namespace

std::string encode_checkpoint(const RunState& run, const Model& model, const Adam& adam,
                              NetworkShape shape) {
  std::string bytes(kCheckpointMagic);
  append_number(bytes, kCheckpointVersion);
  append_shape(bytes, shape);
  for (const Rule rule : kRules) append_number<std::uint8_t>(bytes, model.has_tracks(rule) ? 1 : 0);
  append_number(bytes, static_cast<std::uint8_t>(run.flags.size()));
  bytes += run.flags;
  append_number(bytes, run.step);
  for_each_stored_float(model, adam, shape, model.blocks().size(), [&](float value) {
    append_number(bytes, std::bit_cast<std::uint32_t>(value));
  });
  append_number(bytes, checksum(bytes));
  return bytes;
}

RunState decode_checkpoint(std::string_view bytes, Model& model, Adam& adam) {
  if (!bytes.starts_with(kCheckpointMagic)) throw InputError("not a checkpoint");
  std::string_view rest = bytes.substr(kCheckpointMagic.size());
  const int version = take_number<std::uint16_t>(rest);
  if (version < 1 || version > kCheckpointVersion) {
    throw InputError("a checkpoint of a later release");
  }
  const NetworkShape shape =
      version < 3 ? kShapeBeforeVersion3 : take_shape(rest, StatedSizes::all);
  for (const Rule rule : kRules) {
    model.set_tracks(rule, version >= 3 && take_number<std::uint8_t>(rest) != 0);
  }
  RunState run = {version == 1 ? "" : take_flags(rest), take_number<std::int64_t>(rest)};
  std::ranges::fill(model.blocks(), Block{});
  std::ranges::fill(adam.moments(), Adam::Moments{});
  for_each_stored_float(model, adam, shape, end_of_blocks(model, version), [&](float& value) {
    value = std::bit_cast<float>(take_number<std::uint32_t>(rest));
  });
  const std::uint32_t expected = checksum(bytes.substr(0, bytes.size() - rest.size()));
  if (take_number<std::uint32_t>(rest) != expected || run.step < 0) {
    throw InputError("the checkpoint is damaged");
  }
  return run;
}

}  // namespace fivefold
