#pragma once

#include <cstdint>

namespace fivefold {

// Scatters the bits of a number (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// Seeded random numbers that, unlike the standard distributions, are the same on every platform.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to count - 1.
  constexpr int below(int count) { return static_cast<int>(((next() >> 32) * count) >> 32); }

  // From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  // From 0 up to but not including 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

}  // namespace fivefold
