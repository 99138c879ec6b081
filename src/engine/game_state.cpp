#include "engine/game_state.h"

#include <string>
#include <utility>

#include "game/notation.h"
#include "support/input_error.h"

namespace fivefold {
namespace {

InputError bad_cell(Cell cell, const std::string& cause) {
  return InputError{"cell " + format_point(cell) + " " + cause};
}

Stone stone_owned_by(Owner owner, Colour mover) {
  if (owner == Owner::dead) return Stone::dead;
  return stone_of(owner == Owner::mover ? mover : other(mover));
}

}  // namespace

Situation GameState::situation(Rule rule) const {
  // The stones count as moves only as far back as their colours alternate.
  std::size_t first = order_.size();
  while (first > 0 && board_.at(order_[first - 1]) == stone_of(colour_after(first - 1))) --first;
  const std::span<const Cell> moves = std::span(order_).subspan(first);
  return {board_, rule, to_move(), {moves.begin(), moves.end()}};
}

void GameState::set_up(std::span<const Placement> stones) {
  GameState next(board_.width(), board_.height());
  for (const auto& [cell, owner] : stones) {
    require_on_board(cell);
    if (!next.board_.is_empty(cell)) throw bad_cell(cell, "is given twice");
    next.place(cell, stone_owned_by(owner, colour_after(stones.size())));
  }
  *this = std::move(next);
}

void GameState::take_back(Cell cell) {
  require_on_board(cell);
  if (board_.is_empty(cell)) throw bad_cell(cell, "is empty");
  board_.set(cell, Stone::none);
  std::erase(order_, cell);
}

void GameState::require_on_board(Cell cell) const {
  if (board_.contains(cell)) return;
  throw bad_cell(cell, "is off the " + std::to_string(board_.width()) + "x" +
                           std::to_string(board_.height()) + " board");
}

void GameState::place(Cell cell, Stone stone) {
  require_on_board(cell);
  if (!board_.is_empty(cell)) throw bad_cell(cell, "is occupied");
  board_.set(cell, stone);
  order_.push_back(cell);
}

}  // namespace fivefold
