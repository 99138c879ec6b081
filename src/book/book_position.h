#pragma once

#include <array>
#include <cstdint>

#include "game/situation.h"
#include "game/symmetry.h"

namespace fivefold {

// The same for a position under every symmetry and order of moves. Books on disk depend on it.
using BookKey = std::uint64_t;

// A position as a book sees it: turned to the one of its images that has the least Zobrist key.
class BookPosition {
 public:
  explicit BookPosition(const Situation& situation);
  // Only the size of `grid` matters.
  BookPosition(const Board& grid, const Diagram& start);

  const Board& board() const { return board_; }
  Colour to_move() const { return to_move_; }

  BookKey key() const { return keys_[least_image()]; }

  // The move is an empty cell, or kPass.
  BookKey key_after(Cell move) const;
  BookPosition after(Cell move) const;
  void play(Cell move);

  // Between this board's cells and those in the book's entry. A pass stays one.
  Cell to_book(Cell cell) const;
  Cell from_book(Cell cell) const;

 private:
  using Keys = std::array<BookKey, 8>;

  std::size_t least_image() const;
  void add_stone(Keys& keys, Cell cell, Stone stone) const;
  Keys keys_after(Cell move) const;

  Board board_;
  Colour to_move_;
  std::vector<Symmetry> symmetries_;
  Keys keys_{};  // of the image under each
};

}  // namespace fivefold
