#include "search/move_picker.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace fivefold {

std::optional<PickedMove> MovePicker::next() {
  const Position& position = workspace_.position;
  if (!std::exchange(table_move_offered_, true) && table_move_ != kNoCell &&
      position.empty_cells().contains(table_move_) && !position.is_forbidden(table_move_)) {
    return PickedMove{table_move_};
  }
  if (count_ < 0) generate();
  while (taken_++ < count_) {
    // Few moves are ever taken, so a scan for each beats sorting.
    const RatedMove move = latest_ = latest_.next_among(std::span(moves_).first(count_));
    if (position.is_forbidden(move.cell())) continue;
    best_rating_ = std::max(best_rating_, move.rating());
    if (move.cell() != table_move_) return PickedMove{move.cell(), best_rating_ - move.rating()};
  }
  return std::nullopt;
}

void MovePicker::add_far_moves() {
  assert(pressure_ == Pressure::none && count_ >= 0 && taken_ > count_);
  CellSet far_cells = workspace_.position.empty_cells();
  for (const RatedMove move : std::span(moves_).first(count_)) far_cells.erase(move.cell());
  rate(far_cells);
}

void MovePicker::generate() {
  const Replies replies = find_replies(workspace_.position);
  pressure_ = replies.pressure;
  rate(replies.cells);
}

void MovePicker::rate(const CellSet& cells) {
  const Position& position = workspace_.position;
  taken_ = 0;
  latest_ = kAboveAll;
  count_ = workspace_.evaluator.rate_moves(position, cells, moves_.data());
  workspace_.history.raise_ratings(position, workspace_.margins, std::span(moves_).first(count_));
}

}  // namespace fivefold
