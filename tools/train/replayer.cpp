#include "tools/train/replayer.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "search/vcf.h"

namespace fivefold {
namespace {

bool is_settled_by_threats(Position& position, LabelledMove move) {
  if (faces_four(position)) return true;
  // The search looks for a VCF first, so only a certain win can be one.
  return static_cast<bool>(move.win_chance() >= 1 ? find_quick_win(position)
                                                  : find_static_win(position));
}

}  // namespace

Position& Replayer::empty_position(const LineTable& table, const LabelledGame& game) {
  assert(table.rule() == game.rule);
  const auto empty = [&] { return situation_of(Game(game.rule, game.width, game.height)); };
  if (!position_) return position_.emplace(table, empty());
  if (&position_->table() != &table || position_->width() != game.width ||
      position_->height() != game.height) {
    position_->set_up(table, empty());
  }
  // Taking the last game back is quicker than setting up an empty board.
  while (position_->ply() > 0) position_->undo();
  return *position_;
}

void Replayer::replay(const LineTable& table, const LabelledGame& game, const Visitor& visit) {
  Position& position = empty_position(table, game);
  find_targets(game);
  const int end = std::min(static_cast<int>(game.moves.size()), kMaxPlies);
  for (int ply = 0; ply < end; ++ply) {
    const LabelledMove move = game.moves[ply];
    if (!move.has_label()) continue;
    while (position.ply() < ply) position.play(game.moves[position.ply()].played());
    if (is_settled_by_threats(position, move)) continue;
    const auto first = std::ranges::lower_bound(game.candidates, ply, {}, &Candidate::ply);
    const auto last = std::ranges::upper_bound(game.candidates, ply, {}, &Candidate::ply);
    visit(position, {targets_[ply], move.best(), {first, last}});
  }
}

void Replayer::replay_sample(const LineTable& table, const GameList& games, std::size_t labels,
                             const Visitor& visit) {
  for (std::size_t i = 0; i < games.size(); i += 1 + games.labels() / labels) {
    replay(table, games[i], visit);
  }
}

void Replayer::find_targets(const LabelledGame& game) {
  float for_black = !game.winner ? 0.5F : game.winner == Colour::black ? 1.0F : 0.0F;
  for (auto ply = std::ssize(game.moves) - 1; ply >= 0; --ply) {
    const LabelledMove move = game.moves[ply];
    if (!move.has_label()) continue;
    const auto other_side_if_white = [&](float chance) {
      return ply % 2 == 0 ? chance : 1 - chance;
    };
    const float share = move.played() == move.best() ? hindsight_ : 0;
    targets_[ply] = std::lerp(move.win_chance(), other_side_if_white(for_black), share);
    for_black = other_side_if_white(targets_[ply]);
  }
}

}  // namespace fivefold
