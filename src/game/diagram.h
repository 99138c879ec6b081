#pragma once

#include <cstddef>
#include <vector>

#include "game/cell.h"

namespace fivefold {

// Stones that were set up and not played, in no order and any numbers, and who moves next.
struct Diagram {
  std::vector<Cell> black;
  std::vector<Cell> white;
  Colour to_move = Colour::black;

  std::vector<Cell>& stones(Colour colour) { return colour == Colour::black ? black : white; }
  const std::vector<Cell>& stones(Colour colour) const {
    return colour == Colour::black ? black : white;
  }

  // The usual start: an empty board with Black to move.
  bool is_blank() const { return black.empty() && white.empty() && to_move == Colour::black; }

  // Who makes the move with this index, counted from 0.
  Colour mover(std::size_t index) const { return index % 2 == 0 ? to_move : other(to_move); }

  friend bool operator==(const Diagram&, const Diagram&) = default;
};

}  // namespace fivefold
