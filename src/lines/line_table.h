#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lines/shapes.h"
#include "lines/windows.h"

namespace fivefold {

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

  Threat threat(Shapes shapes, Colour colour) const {
    return static_cast<Threat>(threats_[shapes] >> (4 * index_of(colour)) & kThreatBits);
  }
  bool maybe_foul(Shapes shapes, Colour colour) const {
    return (threats_[shapes] >> (4 * index_of(colour)) & kMaybeFoulBit) != 0;
  }

  // For a shape of an open three or more: where an opposing stone would make it a lesser kind.
  WindowCells spoilers(Window window, Colour colour) const {
    return spoilers_[window][index_of(colour)];
  }

 private:
  static constexpr int kThreatBits = 7;
  static constexpr int kMaybeFoulBit = 8;
  static constexpr int kMaxWindows = 1 << 15;

  void add_colour(Colour colour);

  Rule rule_;
  Windows windows_;
  // These two hold Black's entry in the low four bits and White's in the high four.
  std::array<std::uint8_t, kMaxWindows> shapes_{};
  std::array<std::uint8_t, kShapesCount> threats_{};
  std::vector<std::array<std::uint16_t, 2>> spoilers_;
};

}  // namespace fivefold
