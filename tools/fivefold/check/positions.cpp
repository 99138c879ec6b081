#include "tools/fivefold/check/positions.h"

#include <algorithm>

#include "game/wins.h"

namespace fivefold {
namespace {

// No three stones of a colour are in a row, in any direction.
Board drawn_board(const GameKind& kind) {
  Board board(kind.width, kind.height);
  for (const Cell cell : board.cells_with(Stone::none)) {
    board.set(cell, (cell.x + 2 * cell.y) / 2 % 2 == 0 ? Stone::black : Stone::white);
  }
  return board;
}

// As many stones of each colour: the last of the other one stay off the board.
std::vector<Cell> in_turns(const Board& board) {
  const std::vector<Cell> black = board.cells_with(Stone::black);
  const std::vector<Cell> white = board.cells_with(Stone::white);
  std::vector<Cell> moves;
  for (std::size_t i = 0; i < std::min(black.size(), white.size()); ++i) {
    moves.insert(moves.end(), {black[i], white[i]});
  }
  return moves;
}

// Gives stones to the other colour, from the bottom up, until this one leads by `lead` at most.
void even_out(Board& board, Colour colour, int lead) {
  const Stone own = stone_of(colour);
  const Stone theirs = stone_of(other(colour));
  std::vector<Cell> cells = board.cells_with(own);
  for (; board.count(own) > board.count(theirs) + lead; cells.pop_back()) {
    if (!wins(board, Rule::freestyle, cells.back(), other(colour))) board.set(cells.back(), theirs);
  }
}

}  // namespace

std::vector<Cell> short_opening(const GameKind& kind) {
  const Cell centre = {kind.width / 2, kind.height / 2};
  return {centre, centre + Cell{1, 0}, centre + Cell{-1, 2}};
}

std::vector<Cell> crowded_position(const GameKind& kind, BoardEdge free_edge) {
  Board board = drawn_board(kind);
  for (const int x : {2, 4, 7, 9}) {
    if (x < kind.width) board.set({x, 0}, Stone::none);
  }
  even_out(board, Colour::black, 1);
  even_out(board, Colour::white, 0);
  std::vector<Cell> moves = in_turns(board);
  // White may be the one to move, which saves leaving a cell free elsewhere.
  if (board.count(Stone::black) > board.count(Stone::white)) {
    moves.push_back(board.cells_with(Stone::black).back());
  }
  if (free_edge == BoardEdge::bottom) {
    for (Cell& cell : moves) cell.y = kind.height - 1 - cell.y;
  }
  return moves;
}

std::vector<Cell> crowded_overlines(const GameKind& kind) {
  Board board = drawn_board(kind);
  for (int x = 2; x + 3 < kind.width; x += 4) {
    board.set({x, 0}, Stone::none);
    board.set({x + 1, 0}, Stone::black);
  }
  even_out(board, Colour::black, 2);  // the one or two that stay off are legal moves
  return in_turns(board);
}

std::vector<Cell> overline_or_block() {
  return {{0, 1}, {0, 4}, {1, 1}, {1, 4}, {2, 1}, {2, 4}, {4, 1}, {6, 6}, {5, 1}, {3, 4}};
}

}  // namespace fivefold
