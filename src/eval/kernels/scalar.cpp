// The reference: what each operation means, lane by lane.
#include <algorithm>
#include <bit>
#include <numeric>

#include "eval/kernels/forward.h"

namespace fivefold {
namespace {

struct ScalarOps {
  static constexpr int kBytes = 64;

  template <class Lane>
  using Vector = std::array<Lane, kBytes / sizeof(Lane)>;
  using Bytes = Vector<std::int8_t>;
  using Words = Vector<std::int16_t>;
  using Sums = Vector<std::int32_t>;

  template <class Lane, class Value>
  static Vector<Lane> each(const Value& value) {
    Vector<Lane> lanes;
    for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i] = static_cast<Lane>(value(i));
    return lanes;
  }

  template <class Lane>
  static Vector<Lane> load(const Lane* from) {
    return each<Lane>([&](std::size_t i) { return from[i]; });
  }
  template <class Lane>
  static void store(Lane* to, const Vector<Lane>& lanes) {
    std::copy(lanes.begin(), lanes.end(), to);
  }

  static Bytes add_bytes(const Bytes& a, const Bytes& b) {
    return each<std::int8_t>([&](std::size_t i) { return std::clamp(a[i] + b[i], -128, 127); });
  }
  static Bytes lesser_bytes(const Bytes& a, const Bytes& b) {
    return each<std::int8_t>([&](std::size_t i) { return std::min(a[i], b[i]); });
  }
  static Bytes greater_bytes(const Bytes& a, const Bytes& b) {
    return each<std::int8_t>([&](std::size_t i) { return std::max(a[i], b[i]); });
  }
  static Bytes rectify(const Bytes& a) { return greater_bytes(a, {}); }

  // No lane of `cell` is negative.
  static Words pair_products(const Bytes& cell, const Bytes& gate) {
    return each<std::int16_t>([&](std::size_t i) {
      return cell[2 * i] * gate[2 * i] + cell[2 * i + 1] * gate[2 * i + 1];
    });
  }

  static Words widen(const std::int8_t* from) {
    return each<std::int16_t>([&](std::size_t i) { return from[i]; });
  }
  static Words add(const Words& a, const Words& b) {
    return each<std::int16_t>([&](std::size_t i) { return a[i] + b[i]; });
  }
  static Words add_saturated(const Words& a, const Words& b) {
    return each<std::int16_t>(
        [&](std::size_t i) { return std::clamp(a[i] + b[i], -32768, 32767); });
  }
  static Words subtract(const Words& a, const Words& b) {
    return each<std::int16_t>([&](std::size_t i) { return a[i] - b[i]; });
  }
  static Words multiply(const Words& a, const Words& b) {
    return each<std::int16_t>([&](std::size_t i) { return a[i] * b[i]; });
  }
  // Times a fraction of 15 bits, which is above -1.
  static Words scale(const Words& a, const Words& b) {
    return each<std::int16_t>([&](std::size_t i) { return (a[i] * b[i] + (1 << 14)) >> 15; });
  }
  static Words greater(const Words& a, const Words& b) {
    return each<std::int16_t>([&](std::size_t i) { return std::max(a[i], b[i]); });
  }
  static Words clip(const Words& a, const Words& most) {
    return each<std::int16_t>([&](std::size_t i) { return std::clamp<int>(a[i], 0, most[i]); });
  }
  static Words shift(const Words& a, int bits) {
    return each<std::int16_t>([&](std::size_t i) { return a[i] >> bits; });
  }
  static Words repeat_pair(std::int32_t pair) { return std::bit_cast<Words>(repeat_sum(pair)); }

  static Sums repeat_sum(std::int32_t sum) {
    return each<std::int32_t>([&](std::size_t) { return sum; });
  }
  static Sums add_sums(const Sums& a, const Sums& b) {
    return each<std::int32_t>([&](std::size_t i) { return a[i] + b[i]; });
  }
  static Sums shift_sums(const Sums& a, int bits) {
    return each<std::int32_t>([&](std::size_t i) { return a[i] >> bits; });
  }
  static Sums clip_sums(const Sums& a, const Sums& least, const Sums& most) {
    return each<std::int32_t>([&](std::size_t i) { return std::clamp(a[i], least[i], most[i]); });
  }
  static void store_as_words(std::int16_t* to, const Sums& a) {
    for (std::size_t i = 0; i < a.size(); ++i) to[i] = static_cast<std::int16_t>(a[i]);
  }
  static Sums add_products(const Sums& sums, const Words& a, const Words& b) {
    return each<std::int32_t>(
        [&](std::size_t i) { return sums[i] + a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]; });
  }
  static std::int32_t total(const Sums& sums) {
    return std::accumulate(sums.begin(), sums.end(), 0);
  }
};

}  // namespace

Kernels scalar_kernels() {
  return Forward<ScalarOps>::kernels("scalar");
}

}  // namespace fivefold
