#include "game/game.h"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "game/renju.h"
#include "game/wins.h"
#include "support/input_error.h"

namespace fivefold {
namespace {

std::string off_the_board(const Board& board) {
  return "is off the " + std::to_string(board.width()) + "x" + std::to_string(board.height()) +
         " board";
}

}  // namespace

Game::Game(Rule rule, int width, int height, Diagram start, Notation notation)
    : rule_(rule), board_(width, height), start_(std::move(start)) {
  const auto failure = [&](Colour colour, Cell cell, const std::string& cause) {
    return InputError("the " + std::string(colour_name(colour)) + " stone " + notation.name(cell) +
                      " " + cause);
  };
  for (const Colour colour : kColours) {
    for (const Cell cell : start_.stones(colour)) {
      if (!board_.contains(cell)) throw failure(colour, cell, off_the_board(board_));
      if (!board_.is_empty(cell)) throw failure(colour, cell, "is on an occupied cell");
      board_.set(cell, stone_of(colour));
    }
  }
  for (const Colour colour : kColours) {
    for (const Cell cell : start_.stones(colour)) {
      if (wins(board_, rule_, cell, colour)) throw failure(colour, cell, "is in a five already");
    }
  }
}

std::vector<Cell> Game::winning_cells() const {
  if (!winner_) return {};
  return winning_run(board_, rule_, moves_.back(), *winner_);
}

bool Game::is_stuck() const {
  if (is_over() || !has_fouls(rule_, to_move())) return false;
  const std::vector<Cell> cells = board_.cells_with(Stone::none);
  return std::all_of(cells.begin(), cells.end(),
                     [&](Cell cell) { return judge(cell) == Verdict::forbidden; });
}

Verdict Game::judge(Cell cell) const {
  if (!board_.contains(cell)) return Verdict::off_board;
  if (!board_.is_empty(cell)) return Verdict::occupied;
  if (wins(board_, rule_, cell, to_move())) return Verdict::wins;
  return is_forbidden(board_, rule_, cell, to_move()) ? Verdict::forbidden : Verdict::legal;
}

Verdict Game::play(Cell cell) {
  assert(!is_over());
  const Verdict verdict = judge(cell);
  if (verdict != Verdict::legal && verdict != Verdict::wins) return verdict;
  if (verdict == Verdict::wins) winner_ = to_move();
  board_.set(cell, stone_of(to_move()));
  moves_.push_back(cell);
  return verdict;
}

void Game::play_all(const std::vector<Cell>& moves, Notation notation) {
  for (const Cell cell : moves) {
    const auto failure = [&](const std::string& cause) {
      const bool has_name = cell.x >= 0 && notation.row_number(cell.y) >= 1;
      const std::string name = has_name ? " (" + notation.name(cell) + ")" : "";
      return InputError("move " + std::to_string(moves_.size() + 1) + name + " " + cause);
    };
    if (is_over()) throw failure("comes after the end of the game");
    switch (play(cell)) {
      case Verdict::off_board: throw failure(off_the_board(board_));
      case Verdict::occupied: throw failure("is on an occupied cell");
      case Verdict::forbidden:
        throw failure("is forbidden: " + std::string(foul_name(renju_foul(board_, cell))));
      case Verdict::legal:
      case Verdict::wins: break;
    }
  }
}

void Game::undo() {
  assert(!moves_.empty());
  assert(board_.at(moves_.back()) == stone_of(other(to_move())));
  board_.set(moves_.back(), Stone::none);
  moves_.pop_back();
  winner_.reset();
}

}  // namespace fivefold
