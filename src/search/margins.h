// The numbers that steer the search, kept apart from its steps. They were tuned together, so one
// that is changed alone needs a match. `fivefold-train tune` finds better ones.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "eval/rated_move.h"
#include "search/score.h"

namespace fivefold {

// Depths are in fractions of a ply, so that small reductions add up.
using Depth = int;

constexpr Depth kPly = 16;
constexpr int kMaxDepthPlies = 99;

// log2(n) in sixteenths, by straight lines between the powers of two.
constexpr int log2_sixteenths(int n) {
  const auto whole = static_cast<int>(std::bit_width(static_cast<unsigned>(n) | 1U)) - 1;
  return std::max(0, 16 * whole + (16 * n >> whole) - 16);
}

// What makes an evaluation more or less likely to hold.
struct Prospects {
  bool improving = false;   // it is better than on the mover's turn before
  bool threatened = false;  // the opponent has an open four or a four-three to play
  int their_attacks = 0;    // cells where the opponent would make a lesser double threat
};

// With so few empty cells, nothing is pruned or reduced. That costs little, and the evaluation does
// not foresee that Black will run out of legal moves.
constexpr int kEndgameCells = 8;

// The aspiration window is used from this depth on.
constexpr int kAspirationDepthPlies = 5;

// A number that may be tuned, with the range in which it makes sense.
struct Parameter {
  const char* name;
  int value;
  int low;
  int high;

  // NOLINTNEXTLINE(*-explicit-constructor): the formulas read as those of plain numbers
  constexpr operator int() const { return value; }
};

// Its data are all Parameters, so that list_of() can go through them.
struct Margins {
  // Having the move is worth a little more than the network says.
  Parameter tempo = {"tempo", 13, -30, 60};

  // Futility pruning: a node whose evaluation is this far above beta is not searched. Large scores
  // are less exact.
  Parameter futility_base = {"futility_base", 26, 0, 120};
  Parameter futility_a_ply = {"futility_a_ply", 60, 20, 140};
  Parameter futility_improving = {"futility_improving", 48, 10, 130};
  Parameter futility_threatened = {"futility_threatened", 75, 0, 240};
  Parameter futility_an_attack = {"futility_an_attack", 14, 0, 60};
  Score futility_margin(Depth depth, Score beta, Prospects prospects) const {
    const int percent = 100 + std::min(std::max(beta, -beta), 1200) * 3 / 40 +
                        (prospects.threatened ? futility_threatened.value : 0) +
                        futility_an_attack * std::min(prospects.their_attacks, 4);
    const int a_ply = prospects.improving ? futility_improving : futility_a_ply;
    return (futility_base + a_ply * depth / kPly) * percent / 100;
  }

  // Razoring: a node whose evaluation is this far below alpha is searched for fours only.
  Parameter razor_base = {"razor_base", 82, 0, 300};
  Parameter razor_growth = {"razor_growth", 52, 4, 160};
  Score razor_margin(Depth depth) const {
    return razor_base + razor_growth * depth * depth / (kPly * kPly);
  }

  // Late move pruning: how many moves are tried before the rest are skipped.
  Parameter moves_in_four_plies = {"moves_in_four_plies", 8, 0, 24};
  Parameter moves_improving = {"moves_improving", 11, 0, 28};
  int move_count_limit(Depth depth, bool improving) const {
    return 3 + (improving ? moves_improving : moves_in_four_plies) * depth / (4 * kPly);
  }

  // A move whose rating lies further than this below the best rating is skipped.
  Parameter shortfall_base = {"shortfall_base", 163, 20, 340};
  Parameter shortfall_a_ply = {"shortfall_a_ply", 53, 0, 140};
  int shortfall_limit(Depth depth) const { return shortfall_base + shortfall_a_ply * depth / kPly; }

  // Late move reduction grows with the logarithms of the depth and of the move's place.
  Parameter late_divisor = {"late_divisor", 61, 24, 168};
  Depth late_move_reduction(Depth depth, int moves_tried) const {
    return log2_sixteenths(depth / kPly + 1) * log2_sixteenths(moves_tried + 1) / late_divisor;
  }

  // A further reduction, in 48ths of a ply for each logit that a move's rating lies below the best.
  Parameter rating_slope = {"rating_slope", 24, 0, 64};
  Parameter rating_most = {"rating_most", 51, 0, 112};
  Depth rating_reduction(int shortfall) const {
    return std::min<Depth>(rating_most, shortfall * rating_slope / (3 * kRatingPerLogit));
  }
  Parameter root_rating_slope = {"root_rating_slope", 16, 0, 56};
  Parameter root_rating_most = {"root_rating_most", 44, 0, 112};
  Depth root_rating_reduction(int shortfall) const {
    return std::min<Depth>(root_rating_most, shortfall * root_rating_slope / (3 * kRatingPerLogit));
  }

  Parameter cut_node_reduction = {"cut_node_reduction", 12, 0, 40};
  Parameter unknown_node_reduction = {"unknown_node_reduction", 12, 0, 40};
  Parameter raised_alpha_reduction = {"raised_alpha_reduction", 7, 0, 32};
  Parameter defence_extension = {"defence_extension", 5, 0, 15};

  // Singular extension: from this depth on, the table's move is singular if every other move falls
  // this far short of its score.
  Parameter singular_depth = {"singular_depth", 104, 48, 176};
  Parameter singular_a_ply = {"singular_a_ply", 7, 1, 24};
  Score singular_margin(Depth depth) const { return singular_a_ply * depth / kPly; }
  Parameter singular_extension = {"singular_extension", 12, 0, 24};
  Parameter rivalled_reduction = {"rivalled_reduction", 11, 0, 32};

  // What the history heuristic and its kin add to a move's rating.
  Parameter history_weight = {"history_weight", 40, 0, 120};
  Parameter killer_bonus = {"killer_bonus", 31, 0, 120};
  Parameter counter_bonus = {"counter_bonus", 43, 0, 120};
  Parameter follow_up_bonus = {"follow_up_bonus", 28, 0, 120};

  // The aspiration window starts this wide on each side.
  Parameter aspiration_margin = {"aspiration_margin", 35, 8, 120};
};

using ParameterList = std::array<Parameter, sizeof(Margins) / sizeof(Parameter)>;

inline ParameterList list_of(const Margins& margins) {
  return std::bit_cast<ParameterList>(margins);
}
inline Margins margins_of(const ParameterList& list) {
  return std::bit_cast<Margins>(list);
}

constexpr int history_bonus(Depth depth) {
  return std::min(1500, 10 * depth);
}

}  // namespace fivefold
