#include "search/move_picker.h"

#include <algorithm>
#include <cassert>

namespace fivefold {

std::optional<PickedMove> MovePicker::next(int most_shortfall) {
  if (stage_ == Stage::table_move) {
    stage_ = Stage::listing;
    if (table_move_ != kNoCell && path_.is_empty(table_move_)) return PickedMove{table_move_};
  }
  if (stage_ == Stage::listing) take_up_listed();
  while (taken_ < count_ || take_up_others(most_shortfall)) {
    // Few moves are ever taken, so a scan for each beats sorting.
    const RatedMove move = latest_ = latest_.next_among(std::span(moves_).first(count_));
    ++taken_;
    if (!is_legal(move.cell())) continue;
    best_rating_ = std::max(best_rating_, move.rating());
    if (move.cell() == table_move_) continue;
    const int shortfall = best_rating_ - move.rating();
    if (shortfall > most_shortfall) break;
    return PickedMove{move.cell(), shortfall};
  }
  return std::nullopt;
}

void MovePicker::add_far_moves() {
  assert(facts_.pressure() == Pressure::none && taken_ == count_);
  const Position& position = path_.position();
  CellSet far_cells = position.empty_cells();
  for (const CellId cell : cells_near_stones(position)) far_cells.erase(cell);
  take_up(Stage::others, rate(far_cells).size());
}

void MovePicker::take_up_listed() {
  for (std::size_t i = 0; i < facts_.move_count; ++i) {
    moves_[i] = {facts_.moves[i].cell(), -facts_.moves[i].shortfall()};
  }
  take_up(Stage::listed, facts_.move_count);
}

// Rating all replies again is dear, so it is done only if one of them could be wanted.
bool MovePicker::take_up_others(int most_shortfall) {
  if (stage_ == Stage::others || facts_.is_complete) return false;
  if (count_ > 0 && best_rating_ + facts_.rest * ListedMove::kStep > most_shortfall) return false;
  const std::span<const RatedMove> replies = rate(find_replies(path_.position()).cells);
  const int best = best_rating(replies);
  std::size_t others = 0;
  for (const RatedMove reply : replies) {
    moves_[others] = {reply.cell(), std::max(reply.rating() - best, -kMaxRating / 2)};
    others += facts_.lists(reply.cell()) ? 0 : 1;
  }
  take_up(Stage::others, others);
  return others > 0;
}

void MovePicker::take_up(Stage stage, std::size_t count) {
  stage_ = stage;
  count_ = count;
  taken_ = 0;
  latest_ = kAboveAllMoves;
  workspace_.history.raise_ratings(path_, workspace_.margins, std::span(moves_).first(count));
}

std::span<RatedMove> MovePicker::rate(const CellSet& cells) {
  return std::span(moves_).first(
      workspace_.evaluator.rate_moves(path_.position(), cells, moves_.data()));
}

// Only two positions with one key could list a full cell, but that must not break the board.
bool MovePicker::is_legal(CellId cell) {
  return stage_ == Stage::listed ? path_.is_empty(cell) : !path_.position().is_forbidden(cell);
}

}  // namespace fivefold
