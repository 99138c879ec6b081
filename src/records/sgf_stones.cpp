#include "records/sgf_stones.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "game/board.h"
#include "support/input_error.h"

namespace fivefold {
namespace {

bool is_among(const std::vector<Cell>& sorted_cells, Cell cell) {
  return std::binary_search(sorted_cells.begin(), sorted_cells.end(), cell);
}

}  // namespace

void SgfStones::play(Colour colour, Cell cell) {
  apply_removals();
  if (record_.moves.size() == kMaxCells) throw InputError("more moves than any board has cells");
  if (colour != to_move() && !turn_is_open_) {
    throw InputError("move " + std::to_string(record_.moves.size() + 1) +
                     " has the wrong colour: Black starts and turns alternate");
  }
  give_turn_to(colour);
  record_.moves.push_back({cell, 0, ""});
  player_.reset();
  turn_is_open_ = false;
  has_played_ = true;
}

void SgfStones::set_player(Colour colour) {
  player_ = colour;
  turn_is_open_ = true;
}

void SgfStones::add(Colour colour, const std::vector<Cell>& cells) {
  apply_removals();
  freeze_moves();
  lift(cells);
  std::vector<Cell>& stones = record_.start.stones(colour);
  stones.insert(stones.end(), cells.begin(), cells.end());
  turn_is_open_ = true;
}

void SgfStones::remove(const std::vector<Cell>& cells) {
  std::vector<Cell> both;
  std::set_union(removals_.begin(), removals_.end(), cells.begin(), cells.end(),
                 std::back_inserter(both));
  removals_ = std::move(both);
  turn_is_open_ = true;
}

void SgfStones::finish() {
  apply_removals();
  if (!player_ && !has_played_) {
    player_ = mover_by_count(record_.start);
    if (!player_) record_.warnings.emplace_back("no PL says who is to move, so Black is");
  }
  if (player_) give_turn_to(*player_);
  if (frozen_moves_ == 0) return;
  record_.warnings.push_back(
      "the moves before the last set-up or pass count as set-up stones, so move " +
      std::to_string(frozen_moves_ + 1) + " has the number 1");
}

void SgfStones::give_turn_to(Colour colour) {
  if (colour == to_move()) return;
  freeze_moves();
  record_.start.to_move = colour;
}

void SgfStones::apply_removals() {
  if (removals_.empty()) return;
  std::vector<RecordedMove>& moves = record_.moves;
  const auto is_removed = [&](const RecordedMove& move) { return is_among(removals_, move.cell); };
  const auto is_set_up = [&](const std::vector<Cell>& stones) {
    return std::any_of(stones.begin(), stones.end(),
                       [&](Cell cell) { return is_among(removals_, cell); });
  };
  while (!moves.empty() && is_removed(moves.back())) moves.pop_back();
  if (std::any_of(moves.begin(), moves.end(), is_removed) || is_set_up(record_.start.black) ||
      is_set_up(record_.start.white)) {
    freeze_moves();
    lift(removals_);
  }
  removals_.clear();
}

void SgfStones::freeze_moves() {
  if (record_.moves.empty()) return;
  check_cells(record_);
  Diagram& start = record_.start;
  for (const RecordedMove& move : record_.moves) {
    start.stones(start.to_move).push_back(move.cell);
    start.to_move = other(start.to_move);
  }
  frozen_moves_ += record_.moves.size();
  record_.moves.clear();
}

void SgfStones::lift(const std::vector<Cell>& sorted_cells) {
  for (const Colour colour : kColours) {
    std::erase_if(record_.start.stones(colour),
                  [&](Cell cell) { return is_among(sorted_cells, cell); });
  }
}

}  // namespace fivefold
