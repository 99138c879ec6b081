#include "lines/shapes.h"

#include <algorithm>
#include <optional>

#include "game/wins.h"

namespace fivefold {
namespace {

// The shape that is one stone short of `shape`, when `ways` different stones would make that.
Shape one_stone_short(Shape shape, int ways) {
  switch (shape) {
    case Shape::five: return Shape::four;
    case Shape::open_four: return ways == 1 ? Shape::open_three : Shape::wide_open_three;
    case Shape::four: return Shape::three;
    case Shape::open_three:
      return ways < 3 ? Shape::narrow_open_two : ways == 3 ? Shape::open_two : Shape::wide_open_two;
    case Shape::three: return Shape::two;
    case Shape::open_two: return Shape::open_one;
    case Shape::two: return Shape::one;
    default: return Shape::dead;
  }
}

Shape without_width(Shape shape) {
  if (is_open_three(shape)) return Shape::open_three;
  return shape >= Shape::narrow_open_two && shape <= Shape::wide_open_two ? Shape::open_two : shape;
}

class Classifier {
 public:
  Classifier(const Windows& windows, Rule rule, Colour colour)
      : windows_(windows), rule_(rule), colour_(colour), known_(windows.count()) {}

  Shape shape_of(Window window) {
    if (const std::optional<Shape> known = known_[window]) return *known;
    return known_[window].emplace(classify(window));
  }

 private:
  Shape classify(Window window) {
    const Run run = centre_run(window);
    if (run_wins(rule_, colour_, run.length, run.closed)) return Shape::five;
    const bool with_fouls = has_fouls(rule_, colour_);
    if (run.length > kFive) return with_fouls ? Shape::foul : Shape::dead;

    const Shape shape = from_next_stone(window);
    if (shape != Shape::four || can_be_stopped(window)) return shape;
    return with_fouls && run.length != 4 ? Shape::foul : Shape::open_four;
  }

  Run centre_run(Window window) const {
    Run run{.first = {}, .length = 1, .closed = true};
    for (const int sign : {-1, 1}) {
      int distance = 1;
      while (distance < kReach && windows_.slot(window, sign * distance) == slot_of(colour_)) {
        ++distance;
      }
      const Slot end = windows_.slot(window, sign * distance);
      run.length += end == slot_of(colour_) ? distance : distance - 1;
      run.closed = run.closed && end == slot_of(other(colour_));
    }
    return run;
  }

  Shape from_next_stone(Window window) {
    Shape best = Shape::dead;
    int ways = 0;
    for_each_offset(empty_cells(window), [&](int offset) {
      const Shape next = without_width(shape_with(window, offset, colour_));
      ways = next > best ? 1 : ways + (next == best ? 1 : 0);
      best = std::max(best, next);
    });
    return one_stone_short(best, ways);
  }

  bool can_be_stopped(Window four) {
    bool stopped = false;
    for_each_offset(empty_cells(four), [&](int offset) {
      const Window answered = windows_.with_slot(four, offset, slot_of(other(colour_)));
      stopped = stopped || from_next_stone(answered) != Shape::four;
    });
    return stopped;
  }

  Shape shape_with(Window window, int offset, Colour colour) {
    return shape_of(windows_.with_slot(window, offset, slot_of(colour)));
  }

  WindowCells empty_cells(Window window) const {
    return windows_.watchers(windows_.to_bits(window));
  }

  const Windows& windows_;
  Rule rule_;
  Colour colour_;
  std::vector<std::optional<Shape>> known_;
};

}  // namespace

std::vector<Shape> classify_windows(const Windows& windows, Rule rule, Colour colour) {
  Classifier classifier(windows, rule, colour);
  std::vector<Shape> shapes(windows.count());
  for (int window = 0; window < windows.count(); ++window) {
    shapes[window] = classifier.shape_of(static_cast<Window>(window));
  }
  return shapes;
}

CellThreat judge_shapes(Shapes shapes, bool with_fouls) {
  std::array<int, 16> counts{};
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    ++counts[static_cast<int>(shape_along(shapes, direction))];
  }
  const auto count = [&](Shape shape) { return counts[static_cast<int>(shape)]; };
  const int fours = count(Shape::four) + count(Shape::open_four);
  const int open_threes = count(Shape::open_three) + count(Shape::wide_open_three);
  const bool maybe_foul = with_fouls && open_threes >= 2;

  if (count(Shape::five) > 0) return {Threat::five, false};
  if (with_fouls && (count(Shape::foul) > 0 || fours >= 2)) return {Threat::four, true};
  if (count(Shape::open_four) > 0 || fours >= 2) return {Threat::open_four, maybe_foul};
  if (fours == 1 && open_threes > 0) return {Threat::four_three, maybe_foul};
  if (fours == 1) return {count(Shape::three) > 0 ? Threat::four_and_more : Threat::four, false};
  return {open_threes >= 2 && !with_fouls ? Threat::double_three : Threat::none, maybe_foul};
}

}  // namespace fivefold
