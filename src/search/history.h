#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "eval/rated_move.h"
#include "search/margins.h"
#include "search/path.h"

namespace fivefold {

// Which cells have lately been good moves, whatever the rest of the position: the history
// heuristic, killer moves, counter moves and follow-up moves.
class History {
 public:
  History() {
    killers_.fill(kNoCell);
    for (auto& by_age : answers_) {
      for (auto& answers : by_age) answers.fill(kNoCell);
    }
  }

  void raise_ratings(const Path& path, const Margins& margins, std::span<RatedMove> moves) const {
    const int mover = index_of(path.mover());
    const CellId killer = killers_[path.ply()];
    const CellId counter = answers_[mover][0][path.recent_move(0) - kNoCell];
    const CellId follow_up = answers_[mover][1][path.recent_move(1) - kNoCell];
    for (RatedMove& move : moves) {
      const CellId cell = move.cell();
      move.add_to_rating((scores_[mover][cell] * margins.history_weight >> 12) +
                         (cell == killer ? margins.killer_bonus.value : 0) +
                         (cell == counter ? margins.counter_bonus.value : 0) +
                         (cell == follow_up ? margins.follow_up_bonus.value : 0));
    }
  }

  // The move refuted the position, and may do so in its siblings and after the same last moves.
  void note_refutation(const Path& path, CellId move) {
    killers_[path.ply()] = static_cast<std::int16_t>(move);
    for (const int age : {0, 1}) {
      answers_[index_of(path.mover())][age][path.recent_move(age) - kNoCell] =
          static_cast<std::int16_t>(move);
    }
  }

  void forget_killer(int ply) { killers_[ply] = kNoCell; }

  // The nearer a score is to its limit, the less it moves that way, so old news fades.
  void add(Colour colour, CellId cell, int change) {
    assert(std::abs(change) <= kLimit);
    std::int16_t& score = scores_[index_of(colour)][cell];
    score = static_cast<std::int16_t>(score + change - score * std::abs(change) / kLimit);
  }

  // Between searches: the stones have changed, so what was learned counts for less.
  void fade() {
    killers_.fill(kNoCell);
    for (auto& scores : scores_) {
      for (std::int16_t& score : scores) score /= 2;
    }
  }

 private:
  static constexpr int kLimit = 8192;

  using ByMove = std::array<std::int16_t, kMaxCells + 1>;  // from kNoCell up

  std::array<std::array<std::int16_t, kMaxCells>, 2> scores_{};
  std::array<std::int16_t, kMaxPlies + 1> killers_{};  // by ply
  std::array<std::array<ByMove, 2>, 2> answers_{};     // by mover, then the move's age
};

}  // namespace fivefold
