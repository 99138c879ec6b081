#include "game/game.h"

#include <algorithm>
#include <cassert>
#include <string>

#include "game/notation.h"
#include "game/renju.h"
#include "game/wins.h"
#include "support/input_error.h"

namespace fivefold {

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

void Game::play_all(const std::vector<Cell>& moves) {
  for (const Cell cell : moves) {
    const auto failure = [&](const std::string& cause) {
      const std::string name = cell.x < 0 || cell.y < 0 ? "" : " (" + format_cell(cell) + ")";
      return InputError("move " + std::to_string(moves_.size() + 1) + name + " " + cause);
    };
    if (is_over()) throw failure("comes after the end of the game");
    switch (play(cell)) {
      case Verdict::off_board:
        throw failure("is off the " + std::to_string(board_.width()) + "x" +
                      std::to_string(board_.height()) + " board");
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
  board_.set(moves_.back(), Stone::none);
  moves_.pop_back();
  winner_.reset();
}

}  // namespace fivefold
