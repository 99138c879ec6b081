#include "book/book_position.h"

#include <algorithm>

#include "support/random.h"

namespace fivefold {
namespace {

constexpr BookKey kTurnKey = scramble(0x626f6f6b);

Situation situation_at(const Board& grid, const Diagram& start) {
  Board board(grid.width(), grid.height());
  for (const Colour colour : kColours) {
    for (const Cell cell : start.stones(colour)) board.set(cell, stone_of(colour));
  }
  return {.board = board, .to_move = start.to_move, .moves = {}};
}

}  // namespace

BookPosition::BookPosition(const Situation& situation)
    : board_(situation.board),
      to_move_(situation.to_move),
      symmetries_(symmetries_of_grid(board_)) {
  keys_.fill(to_move_ == Colour::white ? kTurnKey : 0);
  for (const Stone stone : {Stone::black, Stone::white, Stone::dead}) {
    for (const Cell cell : board_.cells_with(stone)) add_stone(keys_, cell, stone);
  }
}

BookPosition::BookPosition(const Board& grid, const Diagram& start)
    : BookPosition(situation_at(grid, start)) {}

BookKey BookPosition::key_after(Cell move) const {
  const Keys keys = keys_after(move);
  return *std::min_element(keys.begin(), keys.begin() + std::ssize(symmetries_));
}

BookPosition BookPosition::after(Cell move) const {
  BookPosition next = *this;
  next.play(move);
  return next;
}

void BookPosition::play(Cell move) {
  keys_ = keys_after(move);
  if (move != kPass) board_.set(move, stone_of(to_move_));
  to_move_ = other(to_move_);
}

Cell BookPosition::to_book(Cell cell) const {
  return cell == kPass ? cell : symmetries_[least_image()].image_of(cell, board_);
}

Cell BookPosition::from_book(Cell cell) const {
  Symmetry inverse = symmetries_[least_image()];
  if (inverse.transposes) std::swap(inverse.mirrors_x, inverse.mirrors_y);
  return cell == kPass ? cell : inverse.image_of(cell, board_);
}

std::size_t BookPosition::least_image() const {
  return std::min_element(keys_.begin(), keys_.begin() + std::ssize(symmetries_)) - keys_.begin();
}

void BookPosition::add_stone(Keys& keys, Cell cell, Stone stone) const {
  for (std::size_t i = 0; i < symmetries_.size(); ++i) {
    const Cell image = symmetries_[i].image_of(cell, board_);
    const int number = 4 * (kMaxSide * image.y + image.x) + static_cast<int>(stone);
    keys[i] ^= scramble(kTurnKey * number);
  }
}

BookPosition::Keys BookPosition::keys_after(Cell move) const {
  Keys keys = keys_;
  for (BookKey& key : keys) key ^= kTurnKey;
  if (move != kPass) add_stone(keys, move, stone_of(to_move_));
  return keys;
}

}  // namespace fivefold
