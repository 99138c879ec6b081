#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "eval/rated_move.h"
#include "search/margins.h"
#include "search/path.h"

namespace fivefold {

// What a search learns about cells, whatever the rest of the position. Which have lately been good
// moves: the history heuristic, continuation history, and killer, counter and follow-up moves. And
// after which the evaluation has been too high or too low: correction history.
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
      const int scores = scores_[mover][cell] * margins.history_weight +
                         continuations_[0][pair_index(path, 0, cell)] * margins.counter_weight +
                         continuations_[1][pair_index(path, 1, cell)] * margins.follow_up_weight;
      move.add_to_rating(scores / 4096 + (cell == killer ? margins.killer_bonus.value : 0) +
                         (cell == counter ? margins.counter_bonus.value : 0) +
                         (cell == follow_up ? margins.follow_up_bonus.value : 0));
    }
  }

  // The move refuted the position, and may do so in its siblings and after the same last moves.
  // Those that failed before it count against their cells.
  void note_refutation(const Path& path, CellId move, Depth depth,
                       std::span<const std::int16_t> failed) {
    killers_[path.ply()] = static_cast<std::int16_t>(move);
    for (const int age : {0, 1}) {
      answers_[index_of(path.mover())][age][path.recent_move(age) - kNoCell] =
          static_cast<std::int16_t>(move);
    }
    if (failed.empty()) return;
    const int bonus = std::min(1500, 16 * depth);
    add(path, move, bonus);
    for (const CellId cell : failed) add(path, cell, -bonus * 13 / 16);
  }

  void forget_killer(int ply) { killers_[ply] = kNoCell; }

  Score correction(const Path& path, const Margins& margins) const {
    return (corrections_[index_of(path.mover())][path.recent_move(0) - kNoCell] *
                margins.correction_weight +
            pair_corrections_[latest_pair(path)] * margins.pair_correction_weight) /
           2048;
  }

  // A search of this depth found the position better than its evaluation by `error`.
  void note_error(const Path& path, const Margins& margins, Score error, Depth depth) {
    const int change =
        std::clamp(error, -300, 300) * std::min(depth, 8 * kPly) * margins.correction_rate / 512;
    nudge(corrections_[index_of(path.mover())][path.recent_move(0) - kNoCell], change);
    nudge(pair_corrections_[latest_pair(path)], change);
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
  static constexpr int kPairBits = 14;

  using ByMove = std::array<std::int16_t, kMaxCells + 1>;  // from kNoCell up
  using ByPair = std::array<std::int16_t, 1 << kPairBits>;

  // Few of the million pairs of moves occur in one search, so they share a small table. The
  // answers to one move lie side by side.
  static std::size_t pair_index(const Path& path, int age, CellId cell) {
    const std::uint32_t before = 2 * (path.recent_move(age) - kNoCell) + index_of(path.mover());
    return ((before * 0x9e3779b1 >> (32 - kPairBits)) + cell) % (1 << kPairBits);
  }

  static std::size_t latest_pair(const Path& path) {
    return pair_index(path, 1, path.recent_move(0) - kNoCell);
  }

  // The nearer a score is to its limit, the less it moves that way, so old news fades.
  static void nudge(std::int16_t& score, int change) {
    assert(std::abs(change) <= kLimit);
    score = static_cast<std::int16_t>(score + change - score * std::abs(change) / kLimit);
  }

  void add(const Path& path, CellId cell, int change) {
    nudge(scores_[index_of(path.mover())][cell], change);
    for (const int age : {0, 1})
      nudge(continuations_[age][pair_index(path, age, cell)], 2 * change);
  }

  std::array<std::array<std::int16_t, kMaxCells>, 2> scores_{};  // by mover
  std::array<ByPair, 2> continuations_{};                        // by the earlier move's age
  std::array<std::int16_t, kMaxPlies + 1> killers_{};            // by ply
  std::array<std::array<ByMove, 2>, 2> answers_{};               // by mover, then the move's age
  std::array<ByMove, 2> corrections_{};                          // by mover
  ByPair pair_corrections_{};                                    // by the last two moves
};

}  // namespace fivefold
