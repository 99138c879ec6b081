#include "eval/weights.h"

#include <algorithm>

#include "eval/filter.h"
#include "support/bytes.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::string_view kWeightsMagic = "fivefold weights";
constexpr std::uint16_t kWeightsVersion = 3;
constexpr std::array<std::uint16_t, 3> kShape = {kViewChannels, kRegionOutputs, kHiddenSize};
constexpr std::size_t kTapBytes = std::size_t{kTapCount} * kCellChannels;
constexpr std::size_t kMaxWeightsBytes = std::size_t{32} << 20;

// These call `visit(numbers, limit)` for each array of a layer or a head, in the file's order.
template <class SomeLayer, class Visit>
void for_each_of_layer(SomeLayer& layer, const Visit& visit) {
  visit(layer.weights, kMaxWeight);
  visit(layer.biases, kMaxBias);
}

template <class SomeHead, class Visit>
void for_each_of_head(SomeHead& head, const Visit& visit) {
  for_each_of_layer(head.region, visit);
  for_each_of_layer(head.first, visit);
  for_each_of_layer(head.second, visit);
  for_each_of_layer(head.value, visit);
  for_each_of_layer(head.policy, visit);
  for (auto& ratings : head.nearness) visit(ratings, kMaxWeight);
}

template <class Numbers>
void check_range(const Numbers& numbers, int limit) {
  typename Numbers::value_type low = 0;
  typename Numbers::value_type high = 0;
  for (const auto number : numbers) {
    low = std::min(low, number);
    high = std::max(high, number);
  }
  if (low < -limit || high > limit) throw InputError("a weight is out of range");
}

// Returns the version.
int take_header(std::string_view& bytes) {
  if (!bytes.starts_with(kWeightsMagic)) throw InputError("not a weights file");
  bytes.remove_prefix(kWeightsMagic.size());
  const int version = take_number<std::uint16_t>(bytes);
  if (version < 1 || version > kWeightsVersion) throw InputError("weights of a later release");
  for (const std::uint16_t size : kShape) {
    if (take_number<std::uint16_t>(bytes) != size) {
      throw InputError("weights for a network of another shape");
    }
  }
  return version;
}

std::vector<std::int8_t> take_entries(std::string_view& bytes, std::size_t count) {
  if (bytes.size() < count) throw InputError("the file is cut short");
  const std::string_view entries = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return {entries.begin(), entries.end()};
}

void take_family(std::string_view& bytes, int version, Rule rule, Family& family) {
  family.rows = take_entries(bytes, std::size_t{kViewChannels} * Windows(rule).folded_count());
  const auto take = [&]<class Number, std::size_t Size>(std::array<Number, Size>& numbers, int) {
    for (Number& number : numbers) number = take_number<Number>(bytes);
  };
  for_each_of_head(family.head, take);
  // Version 1 has no filter, and one of zeros changes no rating.
  family.taps = version == 1 ? std::vector<std::int8_t>(kTapBytes) : take_entries(bytes, kTapBytes);
  if (version >= 3) for_each_of_layer(family.uncertainty, take);
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  std::string bytes(kWeightsMagic);
  append_number(bytes, kWeightsVersion);
  for (const std::uint16_t size : kShape) append_number(bytes, size);
  const auto append = [&](const auto& numbers, int) {
    for (const auto number : numbers) append_number(bytes, number);
  };
  for (const Family& family : weights.families) {
    bytes.append(family.rows.begin(), family.rows.end());
    for_each_of_head(family.head, append);
    bytes.append(family.taps.begin(), family.taps.end());
    for_each_of_layer(family.uncertainty, append);
  }
  append_number(bytes, checksum(bytes));
  return bytes;
}

Weights decode_weights(std::string_view bytes) {
  std::string_view rest = bytes;
  const int version = take_header(rest);
  Weights weights;
  for (int i = 0; i < kFamilyCount; ++i) {
    take_family(rest, version, rule_of_family(i), weights.families[i]);
  }
  const std::uint32_t expected = checksum(bytes.substr(0, bytes.size() - rest.size()));
  if (take_number<std::uint32_t>(rest) != expected || !rest.empty()) {
    throw InputError("the file is damaged: wrong checksum");
  }
  for (const Family& family : weights.families) {
    check_range(family.rows, kMaxRowEntry);
    check_range(family.taps, kMaxTap);
    const auto closed = family.rows.begin();  // every occupied cell has this row, and must be zero
    if (*std::max_element(closed, closed + kViewChannels) > 0) {
      throw InputError("a weight is out of range");
    }
    const auto check = [](const auto& numbers, int limit) { check_range(numbers, limit); };
    for_each_of_head(family.head, check);
    for_each_of_layer(family.uncertainty, check);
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
