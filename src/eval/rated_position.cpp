#include "eval/rated_position.h"

#include <algorithm>

namespace fivefold {

RatedPosition::State::State(const Nnue& nnue, const Situation& situation)
    : network(nnue.network(situation.rule)),
      position(network->lines(), situation),
      evaluator(*network, available_kernels().back()) {}

void RatedPosition::set_nnue(SharedNnue nnue) {
  if (nnue != nnue_) state_.reset();
  nnue_ = std::move(nnue);
}

void RatedPosition::set_up(const Situation& situation) {
  if (state_ && state_->network->lines().rule() == situation.rule) {
    position().set_up(state_->network->lines(), situation);
    return;
  }
  state_.reset();  // first, so that the two never take memory together
  state_ = std::make_unique<State>(*nnue_, situation);
}

std::vector<RatedMove> RatedPosition::legal_moves(const CellSet& cells) {
  std::vector<RatedMove> moves;
  for (const CellId cell : cells) moves.emplace_back(cell, 0);
  // A lone move needs no rating, and most of a solver's positions have one.
  if (moves.size() > 1) state_->evaluator.rate_moves(position(), cells, moves.data());
  std::erase_if(moves, [&](RatedMove move) { return position().is_forbidden(move.cell()); });
  std::sort(moves.rbegin(), moves.rend());
  return moves;
}

}  // namespace fivefold
