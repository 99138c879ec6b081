// The numbers that steer the search, kept apart from its steps. They were tuned together, so one
// that is changed alone needs a match. `fivefold-train tune` finds better ones.
//
// A figure in brackets is the Elo that is lost without a technique, give or take 20, as
// `fivefold-train ablate` measures it. Those marked [-] show no worth alone within that error.
// docs/training.md has the method, and says why they stay.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "eval/network_shape.h"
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
  int uncertainty = kUsualUncertainty;  // the network's own opinion
  bool improving = false;               // it is better than on the mover's turn before
  bool threatened = false;              // the opponent has an open four or a four-three to play
  int their_attacks = 0;  // cells where the opponent would make a lesser double threat
};

// How much sharper than usual a position is, or below zero how much quieter.
constexpr int sharpness(int uncertainty) {
  return uncertainty - kUsualUncertainty;
}

// A margin for a usual position, fitted to this one. With a slope of 32 it is in proportion to the
// uncertainty. [21, for all uses of the uncertainty that have a parameter]
constexpr Score scaled(Score margin, int uncertainty, int slope = 32) {
  return margin * std::max(24, kUsualUncertainty + sharpness(uncertainty) * slope / 32) /
         kUsualUncertainty;
}

// Contempt: the quieter a position is, the likelier a draw, which the better player does not want.
constexpr Score dread_of_draw(int contempt, int uncertainty) {
  return contempt * std::max(-sharpness(uncertainty), 0) / kUsualUncertainty;
}

// With so few empty cells, nothing is pruned or reduced. That costs little, and the evaluation does
// not foresee that Black will run out of legal moves.
constexpr int kEndgameCells = 8;

// The aspiration window is used from this depth on.
constexpr int kAspirationDepthPlies = 3;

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
  // Having the move is worth a little more than the network says. [-]
  Parameter tempo = {"tempo", 9, -30, 60};

  // Two evaluations err less than one, so each is drawn some 64ths towards its parent's. [-]
  Parameter parent_share = {"parent_share", 12, 0, 36};
  Score blended(Score own, Score parents) const {
    return own + std::clamp(parents - own, -200, 200) * parent_share / 64;
  }

  // Correction history: how much of it counts, and how fast it learns. [25]
  Parameter correction_weight = {"correction_weight", 38, 0, 96};
  Parameter pair_correction_weight = {"pair_correction_weight", 32, 0, 96};
  Parameter correction_rate = {"correction_rate", 46, 0, 96};

  // Futility pruning: a node whose evaluation is this far above beta is not searched. Large scores
  // are less exact. [45]
  Parameter futility_base = {"futility_base", 14, -20, 60};
  Parameter futility_a_ply = {"futility_a_ply", 17, 0, 80};
  Parameter futility_improving = {"futility_improving", 8, -10, 60};
  Parameter futility_growth = {"futility_growth", 14, 0, 32};
  Parameter futility_large = {"futility_large", 25, 0, 64};
  Parameter futility_threatened = {"futility_threatened", 126, 0, 240};
  Parameter futility_an_attack = {"futility_an_attack", 14, 0, 60};
  Parameter futility_slope = {"futility_slope", 42, 0, 64};
  Score futility_margin(Depth depth, Score beta, Prospects prospects) const {
    const int percent = 100 + std::min(std::max(beta, -beta), 1200) * futility_large / 320 +
                        (prospects.threatened ? futility_threatened.value : 0) +
                        futility_an_attack * prospects.their_attacks;
    const int a_ply = prospects.improving ? futility_improving : futility_a_ply;
    const Score usual =
        futility_base + a_ply * depth / kPly + futility_growth * depth * depth / (4 * kPly * kPly);
    return scaled(std::max(usual, 0) * percent / 100, prospects.uncertainty, futility_slope);
  }

  // Razoring: a node whose evaluation is this far below alpha is searched for fours only. [-]
  Parameter razor_base = {"razor_base", 45, 0, 300};
  Parameter razor_growth = {"razor_growth", 78, 4, 160};
  Parameter razor_slope = {"razor_slope", 33, 0, 56};
  Score razor_margin(Depth depth, int uncertainty) const {
    return scaled(razor_base + razor_growth * depth * depth / (kPly * kPly), uncertainty,
                  razor_slope);
  }

  // A lead or a deficit, as it would count in a position of the usual uncertainty.
  Parameter gap_slope = {"gap_slope", 24, 0, 48};
  Score usual_gap(Score gap, int uncertainty) const {
    return gap * kUsualUncertainty / scaled(kUsualUncertainty, uncertainty, gap_slope);
  }

  // A node above beta, but not by enough to be cut, is searched less deeply. [-]
  Parameter lead_slope = {"lead_slope", 13, 0, 60};
  Depth lead_reduction(Score lead, int uncertainty) const {
    return std::clamp(usual_gap(lead, uncertainty) * lead_slope / 256, 0, 3 * kPly);
  }

  // ProbCut: it is enough that the table's move beats beta by this margin at so much less depth.
  // [-]
  Parameter probcut_margin = {"probcut_margin", 102, 30, 210};
  Parameter probcut_reduction = {"probcut_reduction", 68, 32, 104};

  // Late move pruning: how many moves are tried before the rest are skipped. [-]
  Parameter moves_base = {"moves_base", 14, 4, 24};
  Parameter moves_in_four_plies = {"moves_in_four_plies", 6, 0, 24};
  Parameter moves_improving = {"moves_improving", 8, 0, 28};
  int move_count_limit(Depth depth, bool improving) const {
    return (moves_base + (improving ? moves_improving : moves_in_four_plies) * depth / kPly) / 4;
  }

  // A move whose rating lies further than this below the best rating is skipped. The further the
  // evaluation is below alpha, the less a doubtful move can make up for it. [43]
  Parameter shortfall_base = {"shortfall_base", 162, 20, 340};
  Parameter shortfall_a_ply = {"shortfall_a_ply", 40, 0, 140};
  Parameter shortfall_sharp = {"shortfall_sharp", 45, -30, 90};
  Parameter shortfall_deficit = {"shortfall_deficit", 58, 0, 90};
  int shortfall_limit(Depth depth, Score deficit, int uncertainty) const {
    return std::max(
        0, shortfall_base + shortfall_a_ply * depth / kPly +
               shortfall_sharp * sharpness(uncertainty) / 128 -
               shortfall_deficit * std::clamp(usual_gap(deficit, uncertainty), -100, 300) / 64);
  }

  // The same at the root, where every move has its turn once the search is deep enough.
  // [-, but 115 at 200 nodes a move, and self-play is about that quick]
  Parameter root_shortfall_base = {"root_shortfall_base", 200, 40, 520};
  Parameter root_shortfall_a_ply = {"root_shortfall_a_ply", 40, 8, 104};
  int root_shortfall_limit(Depth depth) const {
    return root_shortfall_base + root_shortfall_a_ply * depth / kPly;
  }

  // Late move reduction grows with the logarithms of the depth and of the move's place. [-]
  Parameter late_divisor = {"late_divisor", 60, 24, 168};
  Depth late_move_reduction(Depth depth, int moves_tried) const {
    return log2_sixteenths(depth / kPly + 1) * log2_sixteenths(moves_tried + 1) / late_divisor;
  }

  // A further reduction, in 48ths of a ply for each logit that a move's rating lies below the best.
  // [-]
  Parameter rating_slope = {"rating_slope", 19, 0, 64};
  Parameter rating_most = {"rating_most", 75, 0, 112};
  Depth rating_reduction(int shortfall) const {
    return std::min<Depth>(rating_most, shortfall * rating_slope / (3 * kRatingPerLogit));
  }
  Parameter root_rating_slope = {"root_rating_slope", 17, 0, 56};
  Parameter root_rating_most = {"root_rating_most", 40, 0, 112};
  Depth root_rating_reduction(int shortfall) const {
    return std::min<Depth>(root_rating_most, shortfall * root_rating_slope / (3 * kRatingPerLogit));
  }

  // Further reductions by the kind of node. [-]
  Parameter cut_node_reduction = {"cut_node_reduction", 8, 0, 40};
  Parameter unknown_node_reduction = {"unknown_node_reduction", 13, 0, 40};
  Parameter raised_alpha_reduction = {"raised_alpha_reduction", 6, 0, 32};

  // What is taken off the reduction of a move that threatens, or that sharpens the game. [-]
  Parameter threat_relief = {"threat_relief", 18, -12, 36};
  Parameter sharpening_relief = {"sharpening_relief", 26, -24, 48};
  Depth relief(bool threatens, int added_uncertainty) const {
    return (threatens ? threat_relief.value : 0) + added_uncertainty * sharpening_relief / 256;
  }

  // Threats, the few real defences against them, and sharp positions are followed further. [-]
  Parameter threat_extension = {"threat_extension", 5, 0, 12};
  Parameter defence_extension = {"defence_extension", 1, -6, 8};
  Parameter sharp_extension = {"sharp_extension", 11, -12, 18};
  Depth node_extension(bool threatened, bool was_threatened, int uncertainty) const {
    return (threatened ? threat_extension.value : 0) +
           (was_threatened ? defence_extension.value : 0) +
           std::min(sharpness(uncertainty) * sharp_extension / 512, kPly / 4);
  }

  // A move costs less depth where there is little to choose. The breadth is that of Facts. [-]
  Parameter narrow_extension = {"narrow_extension", 15, 0, 36};
  Depth choice_extension(int breadth) const { return (20 - breadth) * narrow_extension / 64; }

  // Singular extension: from this depth on, the table's move is singular if every other move falls
  // this far short of its score. [-]
  Parameter singular_depth = {"singular_depth", 175, 64, 240};
  Parameter singular_a_ply = {"singular_a_ply", 11, 1, 24};
  Score singular_margin(Depth depth, int uncertainty) const {
    return scaled(singular_a_ply * depth / kPly, uncertainty, gap_slope);
  }
  Parameter singular_extension = {"singular_extension", 11, 0, 24};
  Parameter rivalled_reduction = {"rivalled_reduction", 17, 0, 32};

  // What the history heuristic and the killer moves add to a move's rating. [-]
  Parameter history_weight = {"history_weight", 75, 20, 180};
  Parameter counter_weight = {"counter_weight", 37, 0, 120};
  Parameter follow_up_weight = {"follow_up_weight", 11, 0, 120};
  Parameter killer_bonus = {"killer_bonus", 59, 0, 120};
  Parameter counter_bonus = {"counter_bonus", 59, 0, 120};
  Parameter follow_up_bonus = {"follow_up_bonus", 19, 0, 120};

  // The aspiration window starts this wide on each side. [62]
  Parameter aspiration_margin = {"aspiration_margin", 29, 8, 120};

  // The pace, which matters only on a game clock. A move's usual time is what is left, shared among
  // so many moves. Most games are decided early, and one that lasts is likely to last longer.
  Parameter pace_first_moves = {"pace_first_moves", 18, 6, 30};
  Parameter pace_early_stones = {"pace_early_stones", 72, 0, 96};
  Parameter pace_later_moves = {"pace_later_moves", 25, 0, 80};  // for each 100 stones
  int moves_to_go(int stones) const {
    return std::min(
        30, pace_first_moves + std::max(stones - pace_early_stones, 0) * pace_later_moves / 100);
  }

  // Each factor below is a percentage of that time, and another depth is begun while less than
  // their product has passed.
  //
  // A best move that keeps changing, or a falling score, marks a position that repays thought. The
  // figures allow for the next depth taking about half as long again as all before it.
  Parameter pace_changed = {"pace_changed", 158, 80, 260};
  Parameter pace_a_depth = {"pace_a_depth", 12, 0, 32};
  Parameter pace_settled = {"pace_settled", 64, 24, 120};
  int percent_for_stability(int depths_unchanged) const {
    return std::max<int>(pace_settled, pace_changed - pace_a_depth * depths_unchanged);
  }
  Parameter pace_fall = {"pace_fall", 120, 0, 280};
  Parameter pace_most_fall = {"pace_most_fall", 60, 20, 140};
  int percent_for_fall(Score fall) const {
    return 100 + std::clamp<Score>(fall, -20, pace_most_fall) * pace_fall / 100;
  }

  // So do rivals, which take nodes from the best move, and a sharp position.
  Parameter pace_usual_share = {"pace_usual_share", 65, 40, 90};
  Parameter pace_rivals = {"pace_rivals", 86, 0, 150};
  int percent_for_rivals(int percent_on_best) const {
    return 100 + (pace_usual_share - percent_on_best) * pace_rivals / 100;
  }
  Parameter pace_sharp = {"pace_sharp", 33, 0, 88};
  int percent_for_sharpness(int uncertainty) const {
    return 100 + sharpness(std::min(uncertainty, 250)) * pace_sharp / 128;
  }
};

using ParameterList = std::array<Parameter, sizeof(Margins) / sizeof(Parameter)>;

inline ParameterList list_of(const Margins& margins) {
  return std::bit_cast<ParameterList>(margins);
}
inline Margins margins_of(const ParameterList& list) {
  return std::bit_cast<Margins>(list);
}

}  // namespace fivefold
