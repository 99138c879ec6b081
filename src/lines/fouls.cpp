#include "lines/fouls.h"

#include <cassert>

namespace fivefold {
namespace {

class FoulJudge {
 public:
  FoulJudge(const LineTable& table, const LineBits& lines) : table_(table), lines_(lines) {}

  bool is_foul(CellId cell) {
    const Shapes shapes = shapes_at(cell);
    if (!table_.maybe_foul(shapes, Colour::black)) return false;
    // An overline or two fours are certain; they are the only suspects that count as plain fours.
    if (table_.threat(shapes, Colour::black) == Threat::four) return true;

    lines_.exchange(cell, Slot::empty, Slot::black);
    int threes = 0;
    for (int direction = 0; direction < kDirectionCount && threes < 2; ++direction) {
      if (is_open_three(shape_along(shapes, direction)) && is_real_three(cell, direction)) ++threes;
    }
    lines_.exchange(cell, Slot::empty, Slot::black);
    return threes == 2;
  }

 private:
  Window window_at(CellId cell, int direction) const {
    return table_.windows().from_bits(lines_.window_bits(cell, direction));
  }

  Shapes shapes_at(CellId cell) const {
    std::uint32_t shapes = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      shapes |= table_.both_shapes(window_at(cell, direction)) << (4 * direction);
    }
    return static_cast<Shapes>(shapes);
  }

  bool is_real_three(CellId cell, int direction) {
    const Windows& windows = table_.windows();
    const Window three = window_at(cell, direction);
    bool real = false;
    for_each_offset(windows.watchers(windows.to_bits(three)), [&](int offset) {
      if (real) return;
      const Window extended = windows.with_slot(three, offset, Slot::black);
      if (table_.shape(extended, Colour::black) != Shape::open_four) return;
      const CellId next = step_from(cell, direction, offset);
      real = table_.threat(shapes_at(next), Colour::black) != Threat::five && !is_foul(next);
    });
    return real;
  }

  const LineTable& table_;
  LineBits lines_;
};

}  // namespace

bool is_foul(const LineTable& table, const LineBits& lines, CellId cell) {
  assert(has_fouls(table.rule(), Colour::black));
  return FoulJudge(table, lines).is_foul(cell);
}

}  // namespace fivefold
