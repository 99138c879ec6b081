#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lines/shapes.h"
#include "lines/windows.h"

namespace fivefold {

// Black's Threat in three bits, and White's in the next three.
using ThreatPair = unsigned;

constexpr Threat threat_in(ThreatPair threats, Colour colour) {
  return static_cast<Threat>(threats >> (3 * index_of(colour)) & 7);
}

// Everything that a rule says about lines, worked out once, so that play never asks for the rule.
class LineTable {
 public:
  explicit LineTable(Rule rule);

  Rule rule() const { return rule_; }
  const Windows& windows() const { return windows_; }

  // Black's shape in bits 0 to 3 and White's in bits 16 to 19.
  std::uint32_t both_shapes(Window window) const { return shapes_[window] * 0x1001U & 0xf000fU; }
  Shape shape(Window window, Colour colour) const {
    return static_cast<Shape>(shapes_[window] >> (4 * index_of(colour)) & 15);
  }

  Threat threat(Shapes shapes, Colour colour) const { return threat_in(threats_[shapes], colour); }
  bool maybe_foul(Shapes shapes, Colour colour) const {
    return (threats_[shapes] & kMaybeFoulBit << index_of(colour)) != 0;
  }
  // From Black's Shapes with White's above them.
  ThreatPair both_threats(std::uint32_t shapes) const {
    return (threats_[shapes & 0xffff] & 007) | (threats_[shapes >> 16] & 070);
  }

  // For a shape of an open three or more: where an opposing stone would make it a lesser kind.
  WindowCells spoilers(Window window, Colour colour) const {
    return spoilers_[window][index_of(colour)];
  }

 private:
  static constexpr int kMaybeFoulBit = 1 << 6;
  static constexpr int kMaxWindows = 1 << 15;

  void add_colour(Colour colour);

  Rule rule_;
  Windows windows_;
  std::array<std::uint8_t, kMaxWindows> shapes_{};  // Black's in the low half, White's in the high
  std::array<std::uint8_t, kShapesCount> threats_{};  // a ThreatPair, then a foul bit a colour
  std::vector<std::array<std::uint16_t, 2>> spoilers_;
};

}  // namespace fivefold
