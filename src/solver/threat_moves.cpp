#include "solver/threat_moves.h"

#include "lines/tactics.h"

namespace fivefold {
namespace {

// Whether one more stone of the opponent could leave that colour without a legal move.
bool could_be_stuck(const Position& position, Colour colour) {
  if (!position.has_fouls(colour)) return false;
  int safe_cells = 0;
  for (const CellId cell : position.empty_cells()) {
    if (!position.maybe_forbidden(cell, colour) && ++safe_cells == 2) return false;
  }
  return true;
}

// A win in three plies takes an open four, or else a four that Black may not block.
bool could_win_in_three(const Position& position, Colour attacker) {
  return position.has_fouls(other(attacker)) ||
         !position.cells_making(Threat::open_four, attacker).empty();
}

}  // namespace

bool makes_at_least(const CellLines& lines, Colour colour, Shape least) {
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    const Shape shape = shape_along(lines.shapes_of(colour), direction);
    if (shape >= least || shape == Shape::foul) return true;
  }
  return false;
}

CellSet cells_making_at_least(const Position& position, Shape least) {
  CellSet cells;
  for (const CellId cell : position.empty_cells()) {
    if (makes_at_least(position.lines(cell), position.mover(), least)) cells.insert(cell);
  }
  return cells;
}

std::optional<CellSet> find_quick_attacks(const Position& position, int plies) {
  if (plies > kLongestWinWithFewAttacks) return std::nullopt;
  if (plies < kFive && !could_be_stuck(position, other(position.mover()))) {
    return find_fours(position);
  }
  if (could_win_in_three(position, position.mover())) return std::nullopt;
  return cells_making_at_least(position, Shape::three);
}

bool could_lose_within(const Position& position, int plies) {
  if (plies < static_cast<int>(Pressure::open_three)) {
    return could_be_stuck(position, position.mover());
  }
  return plies >= static_cast<int>(Pressure::four_three) ||
         could_win_in_three(position, other(position.mover()));
}

}  // namespace fivefold
