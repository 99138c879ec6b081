#include "search/twins.h"

#include <algorithm>
#include <cassert>

namespace fivefold {

Cell Twins::representative(Cell cell) const {
  Cell first = cell;
  for (const Symmetry symmetry : symmetries_) {
    first = std::min(first, symmetry.image_of(cell, board_));
  }
  return first;
}

std::vector<Variation> Twins::images_of(const Variation& variation) const {
  std::vector<Variation> images;
  CellSet left = allowed_;
  for (const Symmetry symmetry : symmetries_) {
    const CellId twin = id_of(symmetry.image_of(variation.moves[0], board_));
    if (!left.contains(twin)) continue;
    left.erase(twin);
    images.push_back({variation.score, symmetry.image_of(variation.moves, board_)});
  }
  assert(!images.empty());
  return images;
}

}  // namespace fivefold
