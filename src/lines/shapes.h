// What a stone on an empty cell would make: a shape along each line, and a threat from all four.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/rule.h"
#include "lines/windows.h"

namespace fivefold {

// The fourteen line shapes (patterns), which follow Rapfi's. From weak to strong. Apart from
// `foul`, each is defined by what one more stone can make of it.
enum class Shape : std::uint8_t {
  dead,             // can never become a five
  foul,             // an overline or two fours on this line, where that is forbidden
  one,              // one stone from a two
  open_one,         // one stone from an open two
  two,              // one stone from a three
  narrow_open_two,  // one stone from an open three, in one or two ways
  open_two,         // ... in three ways
  wide_open_two,    // ... in four ways or more
  three,            // one stone from a four
  open_three,       // one stone from an open four, in one way
  wide_open_three,  // ... in two ways or more
  four,             // one stone from a five
  open_four,        // a four that no single reply stops
  five,             // wins
};

constexpr int kShapeCount = static_cast<int>(Shape::five) + 1;

constexpr bool is_open_three(Shape shape) {
  return shape == Shape::open_three || shape == Shape::wide_open_three;
}

// The shape of every window, derived from the rule's win test.
std::vector<Shape> classify_windows(const Windows& windows, Rule rule, Colour colour);

// A cell's four shapes for one colour, four bits a direction.
using Shapes = std::uint16_t;

constexpr int kShapesCount = 1 << 16;

constexpr Shape shape_along(Shapes shapes, int direction) {
  return static_cast<Shape>(shapes >> (4 * direction) & 15);
}

constexpr Shapes with_shape(Shapes shapes, int direction, Shape shape) {
  const int shift = 4 * direction;
  return static_cast<Shapes>((shapes & ~(15 << shift)) | static_cast<int>(shape) << shift);
}

// From weak to strong.
enum class Threat : std::uint8_t {
  none,
  double_three,  // two open threes
  four,
  four_and_more,  // a four and a three, so another four can follow
  four_three,     // a four and an open three
  open_four,      // or two fours
  five,
};

constexpr int kThreatCount = static_cast<int>(Threat::five) + 1;

struct CellThreat {
  Threat threat = Threat::none;
  bool maybe_foul = false;  // only the recursive test can tell
};

// A foul that holds a four still counts as a four, because one opposing stone can make it legal.
CellThreat judge_shapes(Shapes shapes, bool with_fouls);

}  // namespace fivefold
