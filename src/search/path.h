#pragma once

#include <array>
#include <cassert>

#include "lines/position.h"
#include "lines/zobrist.h"

namespace fivefold {

// The moves from the root to the node being searched (lazy make and unmake). They are played on the
// board only when it is asked for, which a node with cached facts seldom does.
class Path {
 public:
  // The position is the root, and nobody else may leave moves on it.
  explicit Path(Position& position)
      : position_(position),
        root_mover_(position.mover()),
        empty_at_root_(position.empty_cells().size()) {
    assert(position.ply() == 0);
    moves_[0] = position.recent_move(1);
    moves_[1] = position.recent_move(0);
    keys_[0] = position.key();
    for (const CellId cell : position.empty_cells()) is_empty_[cell] = true;
  }

  void push(CellId move) {
    assert(is_empty(move) && ply_ < kMaxPlies);
    keys_[ply_ + 1] = key_after(move);
    moves_[++ply_ + 1] = move;
    is_empty_[move] = false;
  }
  void pop() {
    assert(ply_ > 0);
    if (position_.ply() == ply_) position_.undo();
    is_empty_[moves_[ply_-- + 1]] = true;
  }

  Position& position() {
    while (position_.ply() < ply_) position_.play(moves_[position_.ply() + 2]);
    assert(position_.key() == key());
    return position_;
  }

  int ply() const { return ply_; }
  Colour mover() const { return ply_ % 2 == 0 ? root_mover_ : other(root_mover_); }
  std::uint64_t key() const { return keys_[ply_]; }
  std::uint64_t key_after(CellId move) const { return key() ^ move_key(move, mover()); }
  CellId recent_move(int age) const { return moves_[ply_ + 1 - age]; }
  bool is_empty(CellId cell) const { return is_empty_[cell]; }
  int empty_count() const { return empty_at_root_ - ply_; }

 private:
  Position& position_;
  Colour root_mover_;
  int empty_at_root_;
  int ply_ = 0;
  std::array<CellId, kMaxPlies + 2> moves_{};  // from the two before the root on
  std::array<std::uint64_t, kMaxPlies + 1> keys_{};
  std::array<bool, kMaxCells> is_empty_{};
};

}  // namespace fivefold
