// What the search needs to know of a position, whatever it is asked about it. Ratings depend a
// little on the last two moves, and are those of the path that first led there.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "eval/evaluator.h"
#include "lines/tactics.h"
#include "search/score.h"

namespace fivefold {

// A move, and about how far its rating lies below the best one.
class ListedMove {
 public:
  static constexpr int kStep = 8;
  static constexpr int kMostShortfall = 63 * kStep;

  ListedMove() = default;
  ListedMove(CellId cell, int shortfall)
      : bits_(static_cast<std::uint16_t>(
            (std::min(shortfall, kMostShortfall) + kStep / 2) / kStep * kMaxCells + cell)) {}

  CellId cell() const { return bits_ % kMaxCells; }
  int shortfall() const { return bits_ / kMaxCells * kStep; }

 private:
  std::uint16_t bits_ = 0;
};

// Small enough to be cached, and each is worked out only when the search first needs it.
struct Facts {
  static constexpr int kListLength = 9;

  // The first facts of a position: a static win, the blocks of a four, or else an evaluation.
  static Facts of(const Position& position, Evaluator& evaluator);

  void evaluate(const Position& position, Evaluator& evaluator);
  void note_win(StaticWin found);
  void list_replies(const Position& position, Evaluator& evaluator);

  StaticWin win() const {
    return {moves[0].cell(), is_win(evaluation) ? plies_to_five(evaluation) : 0};
  }
  int uncertainty() const { return 2 * half_uncertainty; }
  Pressure pressure() const { return static_cast<Pressure>(pressure_plies); }
  std::span<const ListedMove> listed() const { return std::span(moves).first(move_count); }
  bool lists(CellId cell) const {
    return std::any_of(moves.begin(), moves.begin() + move_count,
                       [cell](ListedMove move) { return move.cell() == cell; });
  }

  // How many listed moves are as good as the best, by their ratings: log2 of that, in sixteenths.
  int breadth() const;

  std::int16_t evaluation = 0;  // or a win, counted from here
  std::uint8_t half_uncertainty = 0;
  std::uint8_t rest = 0;  // the least shortfall of a reply not listed, in ListedMove's steps

  std::uint16_t move_count : 4 = 0;
  std::uint16_t pressure_plies : 3 = 0;  // of a four at once, and of others when `is_listed`
  std::uint16_t their_attacks : 5 = 0;   // cells, up to 4, that give the opponent a double threat
  std::uint16_t threatened : 1 = 0;      // the opponent has an open four or a four-three to play
  std::uint16_t lacks_vcf : 1 = 0;       // one was looked for
  std::uint16_t is_listed : 1 = 0;       // the replies were rated
  std::uint16_t is_complete : 1 = 0;     // and every legal one is in the list

  // The winning move, every legal block, or the best-rated legal replies in their order.
  std::array<ListedMove, kListLength> moves{};
};

}  // namespace fivefold
