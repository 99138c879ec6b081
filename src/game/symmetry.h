// The ways to turn and mirror a board. No rule tells a position from its image.
#pragma once

#include <vector>

#include "game/board.h"

namespace fivefold {

// Mirrors first, then exchanges columns and rows. The default changes nothing.
struct Symmetry {
  bool mirrors_x = false;
  bool mirrors_y = false;
  bool transposes = false;

  // Only the board's size matters.
  Cell image_of(Cell cell, const Board& board) const;
  std::vector<Cell> image_of(std::vector<Cell> cells, const Board& board) const;
};

// The eight of a square board or the four of any other, the identity first.
std::vector<Symmetry> symmetries_of_grid(const Board& board);

// Those of them that leave the stones as they are. Cells that one of these maps to each other are
// mirror twins: moves of exactly the same worth.
std::vector<Symmetry> symmetries_of_stones(const Board& board);

// `barred`, and every other empty cell that has an earlier twin outside it. What is left holds each
// different move once.
std::vector<Cell> with_repeated_twins(const Board& board, std::vector<Cell> barred);

}  // namespace fivefold
