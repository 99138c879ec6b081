#include "lines/line_table.h"

#include <cassert>

namespace fivefold {
namespace {

std::uint16_t find_spoilers(const Windows& windows, const std::vector<Shape>& shapes, Window window,
                            Colour defender) {
  if (shapes[window] < Shape::open_three) return 0;
  const Shape kind = is_open_three(shapes[window]) ? Shape::open_three : shapes[window];
  std::uint16_t cells = 0;
  for_each_offset(windows.watchers(windows.to_bits(window)), [&](int offset) {
    if (shapes[windows.with_slot(window, offset, slot_of(defender))] < kind) {
      cells |= 1 << (kReach + offset);
    }
  });
  return cells;
}

}  // namespace

LineTable::LineTable(Rule rule) : rule_(rule), windows_(rule), spoilers_(windows_.count()) {
  assert(windows_.count() <= kMaxWindows);
  for (const Colour colour : kColours) add_colour(colour);
}

void LineTable::add_colour(Colour colour) {
  const std::vector<Shape> shapes = classify_windows(windows_, rule_, colour);
  for (int window = 0; window < windows_.count(); ++window) {
    shapes_[window] |= static_cast<int>(shapes[window]) << (4 * index_of(colour));
    spoilers_[window][index_of(colour)] =
        find_spoilers(windows_, shapes, static_cast<Window>(window), other(colour));
  }
  for (int four_shapes = 0; four_shapes < kShapesCount; ++four_shapes) {
    const CellThreat judged =
        judge_shapes(static_cast<Shapes>(four_shapes), has_fouls(rule_, colour));
    threats_[four_shapes] |= static_cast<int>(judged.threat) << (3 * index_of(colour));
    if (judged.maybe_foul) threats_[four_shapes] |= kMaybeFoulBit << index_of(colour);
  }
}

}  // namespace fivefold
