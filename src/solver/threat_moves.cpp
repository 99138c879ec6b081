#include "solver/threat_moves.h"

#include <cassert>

#include "lines/tactics.h"
#include "search/vcf.h"

namespace fivefold {
namespace {

// Whether a four of the attacker on this cell could leave Black only a forbidden block.
bool could_trap(const Position& position, CellId cell, Colour attacker) {
  const CellLines& lines = position.lines(cell);
  bool traps = false;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    if (shape_along(lines.shapes_of(attacker), direction) != Shape::four) continue;
    for_each_offset(position.table().spoilers(lines.window(direction), attacker), [&](int offset) {
      const CellId block = step_from(cell, direction, offset);
      traps = traps || position.maybe_forbidden(block, other(attacker));
    });
  }
  return traps;
}

// A four-three whose block is a four, or a threat that depends on what is forbidden.
bool has_doubtful_threat(const Position& position) {
  const Colour attacker = other(position.mover());
  for (const Threat threat : {Threat::open_four, Threat::four_three}) {
    if (!position.cells_making(threat, attacker).empty()) return true;
  }
  if (!position.has_fouls(position.mover())) return false;
  for (const Threat threat : {Threat::four, Threat::four_and_more}) {
    for (const CellId cell : position.cells_making(threat, attacker)) {
      if (could_trap(position, cell, attacker)) return true;
    }
  }
  return false;
}

}  // namespace

CellSet find_threat_moves(const Position& position) {
  CellSet cells;
  for (const CellId cell : position.empty_cells()) {
    const Shapes shapes = position.lines(cell).shapes_of(position.mover());
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      if (shape_along(shapes, direction) >= Shape::narrow_open_two) cells.insert(cell);
    }
  }
  return cells;
}

bool ThreatTest::is_threatened(const Position& position, NodeCounter& counter) {
  assert(!faces_four(position));
  if (has_doubtful_threat(position)) return true;
  const Colour attacker = other(position.mover());
  if (!position.cells_making(Threat::double_three, attacker).empty()) return true;

  Situation passed{root_.board, root_.rule, attacker, {}};
  for (int age = 0; age < position.ply(); ++age) {
    passed.board.set(cell_of(position.recent_move(age)),
                     stone_of(age % 2 == 0 ? attacker : position.mover()));
  }
  passed_.set_up(position.table(), passed);
  return static_cast<bool>(find_vcf(passed_, counter));
}

}  // namespace fivefold
