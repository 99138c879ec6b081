#include "game/symmetry.h"

#include <algorithm>
#include <set>

#include <cassert>
#include <utility>

namespace fivefold {
namespace {

bool keeps_stones(Symmetry symmetry, const Board& board) {
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      if (board.at({x, y}) != board.at(symmetry.image_of(Cell{x, y}, board))) return false;
    }
  }
  return true;
}

}  // namespace

Cell Symmetry::image_of(Cell cell, const Board& board) const {
  assert(!transposes || board.width() == board.height());
  if (mirrors_x) cell.x = board.width() - 1 - cell.x;
  if (mirrors_y) cell.y = board.height() - 1 - cell.y;
  if (transposes) std::swap(cell.x, cell.y);
  return cell;
}

std::vector<Cell> Symmetry::image_of(std::vector<Cell> cells, const Board& board) const {
  for (Cell& cell : cells) cell = image_of(cell, board);
  return cells;
}

std::vector<Symmetry> symmetries_of_grid(const Board& board) {
  std::vector<Symmetry> symmetries;
  const int count = board.width() == board.height() ? 8 : 4;
  for (int bits = 0; bits < count; ++bits) {
    symmetries.push_back({(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0});
  }
  return symmetries;
}

std::vector<Symmetry> symmetries_of_stones(const Board& board) {
  std::vector<Symmetry> symmetries = symmetries_of_grid(board);
  std::erase_if(symmetries, [&](Symmetry symmetry) { return !keeps_stones(symmetry, board); });
  return symmetries;
}

std::vector<Cell> with_repeated_twins(const Board& board, std::vector<Cell> barred) {
  const std::vector<Symmetry> symmetries = symmetries_of_stones(board);
  if (symmetries.size() == 1) return barred;
  const std::set<Cell> given(barred.begin(), barred.end());
  for (const Cell cell : board.cells_with(Stone::none)) {
    const bool repeats = std::any_of(symmetries.begin(), symmetries.end(), [&](Symmetry symmetry) {
      const Cell twin = symmetry.image_of(cell, board);
      return twin < cell && !given.contains(twin);
    });
    if (repeats && !given.contains(cell)) barred.push_back(cell);
  }
  return barred;
}

}  // namespace fivefold
