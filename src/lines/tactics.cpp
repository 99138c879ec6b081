#include "lines/tactics.h"

#include <algorithm>
#include <cassert>

namespace fivefold {
namespace {

void insert_along(CellSet& set, CellId cell, int direction, WindowCells cells) {
  for_each_offset(cells, [&](int offset) { set.insert(step_from(cell, direction, offset)); });
}

WindowCells visible_cells(const Position& position, CellId cell, int direction) {
  const Windows& windows = position.table().windows();
  return windows.watchers(windows.to_bits(position.lines(cell).window(direction)));
}

// The cell, and wherever else a defender's stone would weaken one of its shapes from `least` up.
CellSet spoilers_of(const Position& position, CellId cell, Colour attacker, Shape least) {
  const CellLines& lines = position.lines(cell);
  CellSet cells;
  cells.insert(cell);
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    if (shape_along(lines.shapes_of(attacker), direction) < least) continue;
    insert_along(cells, cell, direction,
                 position.table().spoilers(lines.window(direction), attacker));
  }
  return cells;
}

// The cell, and in caro those that close its five. Closing one five leaves a second standing.
CellSet blocks_of(const Position& position, CellId cell, Colour attacker) {
  const Shapes shapes = position.lines(cell).shapes_of(attacker);
  int fives = 0;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    if (shape_along(shapes, direction) == Shape::five) ++fives;
  }
  if (fives == 1) return spoilers_of(position, cell, attacker, Shape::five);
  CellSet cells;
  cells.insert(cell);
  return cells;
}

// The line of a four-three's four, and the cells on it where the defender can block.
struct FourLine {
  int direction = 0;
  WindowCells blocks = 0;
};

FourLine four_line(const Position& position, CellId cell, Colour attacker) {
  assert(position.threat(cell, attacker) == Threat::four_three);
  const CellLines& lines = position.lines(cell);
  int direction = 0;
  while (shape_along(lines.shapes_of(attacker), direction) != Shape::four) ++direction;
  return {direction, position.table().spoilers(lines.window(direction), attacker)};
}

int open_three_direction(const Position& position, CellId cell, Colour attacker) {
  assert(position.threat(cell, attacker) == Threat::four_three);
  const Shapes shapes = position.lines(cell).shapes_of(attacker);
  int direction = 0;
  while (!is_open_three(shape_along(shapes, direction))) ++direction;
  return direction;
}

// Whether neither the four-three nor one way from its three to an open four can be a foul. No
// defending stone changes that from afar, since it can only weaken the attacker's shapes.
bool is_clear_of_fouls(const Position& position, CellId cell, Colour attacker) {
  if (position.maybe_forbidden(cell, attacker)) return false;
  const LineTable& table = position.table();
  const int direction = open_three_direction(position, cell, attacker);
  const Window window = position.lines(cell).window(direction);
  bool is_clear = false;
  for_each_offset(visible_cells(position, cell, direction), [&](int offset) {
    const Window extended = table.windows().with_slot(window, offset, slot_of(attacker));
    if (table.shape(extended, attacker) != Shape::open_four) return;
    const Shapes now = position.lines(step_from(cell, direction, offset)).shapes_of(attacker);
    is_clear =
        is_clear || !table.maybe_foul(with_shape(now, direction, Shape::open_four), attacker);
  });
  return is_clear;
}

// A four-three wins unless a block is itself a four. One that a foul might spoil is left to the
// search.
bool four_three_wins(const Position& position, CellId cell, Colour attacker) {
  if (position.has_fouls(attacker) && !is_clear_of_fouls(position, cell, attacker)) return false;
  const FourLine four = four_line(position, cell, attacker);
  bool wins = true;
  for_each_offset(four.blocks, [&](int offset) {
    const CellId block = step_from(cell, four.direction, offset);
    wins = wins && position.threat(block, other(attacker)) < Threat::four;
  });
  return wins;
}

// The moves after which a stone on `block` might be a four.
void insert_four_preparations(CellSet& cells, const Position& position, CellId block) {
  const Shapes shapes = position.lines(block).shapes_of(position.mover());
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    if (shape_along(shapes, direction) < Shape::three) continue;
    insert_along(cells, block, direction, visible_cells(position, block, direction));
  }
}

CellSet four_three_defences(const Position& position, CellId cell, Colour attacker) {
  CellSet cells = spoilers_of(position, cell, attacker, Shape::open_three);
  const FourLine four = four_line(position, cell, attacker);
  // Where a closed five does not win, closing one end makes the other end a new block.
  if (!run_wins(position.table().rule(), attacker, kFive, true)) {
    insert_along(cells, cell, four.direction, visible_cells(position, cell, four.direction));
  }
  // With fouls, a stone that leaves the three open may still take its one legal way forward.
  if (position.has_fouls(attacker)) {
    const int direction = open_three_direction(position, cell, attacker);
    insert_along(cells, cell, direction, visible_cells(position, cell, direction));
  }
  for_each_offset(four.blocks, [&](int offset) {
    insert_four_preparations(cells, position, step_from(cell, four.direction, offset));
  });
  return cells;
}

// Keeps the replies that also answer one more threat.
void narrow(Replies& replies, Pressure pressure, const CellSet& answers) {
  if (replies.pressure == Pressure::none) {
    replies = {pressure, answers};
  } else {
    replies.cells &= answers;
  }
}

void answer_open_threes(Replies& replies, const Position& position, Colour attacker) {
  for (const CellId cell : position.cells_making(Threat::open_four, attacker)) {
    // A distant reply can turn a suspect cell into a foul, so it forces nothing for certain.
    if (position.maybe_forbidden(cell, attacker)) continue;
    narrow(replies, Pressure::open_three, spoilers_of(position, cell, attacker, Shape::four));
  }
}

void answer_four_threes(Replies& replies, const Position& position, Colour attacker) {
  for (const CellId cell : position.cells_making(Threat::four_three, attacker)) {
    if (!four_three_wins(position, cell, attacker)) continue;
    narrow(replies, Pressure::four_three, four_three_defences(position, cell, attacker));
  }
}

bool can_make_four(const Position& position, Colour colour) {
  const auto has = [&](Threat threat) { return !position.cells_making(threat, colour).empty(); };
  return has(Threat::four) || has(Threat::four_and_more) || has(Threat::four_three) ||
         has(Threat::open_four);
}

}  // namespace

StaticWin find_static_win(const Position& position) {
  const Colour mover = position.mover();
  const CellSet& fives = position.cells_making(Threat::five, mover);
  if (!fives.empty()) return {fives.first(), 1};
  if (faces_four(position)) return {};

  for (const CellId cell : position.cells_making(Threat::open_four, mover)) {
    if (!position.is_forbidden(cell)) return {cell, 3};
  }
  for (const CellId cell : position.cells_making(Threat::four_three, mover)) {
    if (four_three_wins(position, cell, mover)) return {cell, 5};
  }
  const CellSet& double_threes = position.cells_making(Threat::double_three, mover);
  if (!double_threes.empty() && !can_make_four(position, other(mover))) {
    return {double_threes.first(), 5};
  }
  return {};
}

CellSet find_blocks(const Position& position) {
  assert(faces_four(position));
  const Colour attacker = other(position.mover());
  Replies replies;
  for (const CellId cell : position.cells_making(Threat::five, attacker)) {
    narrow(replies, Pressure::four, blocks_of(position, cell, attacker));
  }
  return replies.cells;
}

CellSet find_fours(const Position& position) {
  CellSet cells = position.cells_making(Threat::four, position.mover());
  for (const Threat threat : {Threat::four_and_more, Threat::four_three, Threat::open_four}) {
    cells |= position.cells_making(threat, position.mover());
  }
  return cells;
}

Replies find_replies(const Position& position) {
  if (faces_four(position)) return {Pressure::four, find_blocks(position)};

  const Colour attacker = other(position.mover());
  Replies replies;
  answer_open_threes(replies, position, attacker);
  if (replies.pressure == Pressure::none) answer_four_threes(replies, position, attacker);
  if (replies.pressure == Pressure::none) return {Pressure::none, cells_near_stones(position)};
  replies.cells |= find_fours(position);
  return replies;
}

CellSet cells_near_stones(const Position& position) {
  constexpr int kMargin = 3;
  std::array<std::uint32_t, kMaxSide + 2 * kMargin> near{};
  for (std::uint32_t rows = position.stones().used_rows(); rows != 0; rows &= rows - 1) {
    const int y = std::countr_zero(rows);
    const std::uint32_t row = position.stones().row(y);
    const std::uint32_t square = row | row << 1 | row >> 1 | row << 2 | row >> 2;
    const std::uint32_t star = row | row << 3 | row >> 3;
    for (int dy = -2; dy <= 2; ++dy) near[kMargin + y + dy] |= square;
    for (const int dy : {-3, 0, 3}) near[kMargin + y + dy] |= star;
  }

  CellSet cells;
  for (int y = 0; y < position.height(); ++y) {
    cells.set_row(y, near[kMargin + y] & position.empty_cells().row(y));
  }
  return cells.empty() ? position.empty_cells() : cells;
}

}  // namespace fivefold
