// Short vectors of floats. Compilers vectorise the trainer's loops well only when told the lanes.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>

namespace fivefold {

#if defined(__GNUC__) && defined(__AVX512F__)
using Lanes [[gnu::vector_size(64)]] = float;
#elif defined(__GNUC__) && defined(__AVX__)
using Lanes [[gnu::vector_size(32)]] = float;
#elif defined(__GNUC__)
using Lanes [[gnu::vector_size(16)]] = float;
#else
using Lanes = float;
#endif

// Every Size is a multiple of this.
constexpr std::size_t kLanes = 16;

// Never pass one by value: under AddressSanitizer, Clang 14 then loses its alignment.
template <std::size_t Size>
struct alignas(kLanes * sizeof(float)) Floats : std::array<float, Size> {};

template <std::size_t Size>
Lanes lanes_at(const Floats<Size>& values, std::size_t index) {
  Lanes lanes;
  std::memcpy(&lanes, &values[index], sizeof lanes);
  return lanes;
}

// Sets each element of `result` to `formula` of the same element of each argument.
template <std::size_t Size, class Formula, class... Arguments>
void assign(Floats<Size>& result, const Formula& formula, const Arguments&... arguments) {
  for (std::size_t i = 0; i < Size; i += sizeof(Lanes) / sizeof(float)) {
    const Lanes lanes = formula(lanes_at(arguments, i)...);
    std::memcpy(&result[i], &lanes, sizeof lanes);
  }
}

template <std::size_t Size>
void add_scaled(Floats<Size>& sum, const Floats<Size>& values, float factor) {
  assign(
      sum, [=](Lanes old, Lanes value) { return old + factor * value; }, sum, values);
}

template <std::size_t Size>
void add_products(Floats<Size>& sum, const Floats<Size>& a, const Floats<Size>& b) {
  assign(
      sum, [](Lanes old, Lanes x, Lanes y) { return old + x * y; }, sum, a, b);
}

// The trainer's compiler may reorder sums, and so adds whole vectors.
template <std::size_t Size>
float sum_of(const Floats<Size>& values) {
  float sum = 0;
  for (const float value : values) sum += value;
  return sum;
}

inline Lanes clipped(Lanes value, float low, float high) {
  const Lanes raised = value > low ? value : Lanes{} + low;
  return raised < high ? raised : Lanes{} + high;
}

template <std::size_t Size>
Floats<Size> clipped(const Floats<Size>& values, float low, float high) {
  Floats<Size> result;
  assign(
      result, [=](Lanes value) { return clipped(value, low, high); }, values);
  return result;
}

// To multiples of 1 / `one`.
template <std::size_t Size>
Floats<Size> rounded(const Floats<Size>& values, float one) {
  Floats<Size> result;
  for (std::size_t i = 0; i < Size; ++i) result[i] = std::rint(values[i] * one) / one;
  return result;
}

template <std::size_t Size, std::size_t Whole>
Floats<Size> part_of(const Floats<Whole>& whole, std::size_t first) {
  Floats<Size> part;
  std::memcpy(part.data(), &whole[first], sizeof part);
  return part;
}

template <std::size_t Size, std::size_t Whole>
void set_part(Floats<Whole>& whole, std::size_t first, const Floats<Size>& part) {
  std::memcpy(&whole[first], part.data(), sizeof part);
}

// The gradient before clipping, from the one after it.
inline Lanes unclipped(Lanes gradient, Lanes output, float low, float high) {
  const Lanes above_low = output > low ? gradient : Lanes{};
  return output < high ? above_low : Lanes{};
}

template <std::size_t Size>
Floats<Size> unclipped(const Floats<Size>& gradient, const Floats<Size>& outputs, float low,
                       float high) {
  Floats<Size> result;
  assign(
      result, [=](Lanes slope, Lanes output) { return unclipped(slope, output, low, high); },
      gradient, outputs);
  return result;
}

}  // namespace fivefold
