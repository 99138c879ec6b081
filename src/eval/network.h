#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "eval/crossings.h"
#include "eval/filter.h"
#include "eval/tracks.h"
#include "eval/weights.h"
#include "lines/line_table.h"

namespace fivefold {

// One rule's weights, arranged for play. It never changes, so threads share it.
class Network {
 public:
  Network(const Weights& weights, Rule rule);

  const LineTable& lines() const { return lines_; }

  Scale scale() const { return scale_; }

  // By Window.
  const Channels* rows() const { return rows_.data(); }
  const std::array<Head, 2>& heads() const { return heads_; }
  const UncertaintyLayer& uncertainty(Colour mover) const { return uncertainty_[index_of(mover)]; }
  // Black's, then White's.
  const Channels* crossings() const { return crossings_.data(); }
  // By their indices: those of straight tracks, then those of diagonal ones.
  const Gate* gates() const { return gates_.data(); }

  // A network that was grown lacks this stage, and takes no time for it.
  bool has_tracks() const { return has_tracks_; }

  const Filter& filter() const { return filter_; }
  // By the numbers that the filter gives.
  const Factors* taps(Colour mover) const { return taps_[index_of(mover)].data(); }

  // What a cell's rating gains from the move of that age: index it with spread(cell).
  const std::int16_t* nearness_to(CellId move, int age, Colour mover) const {
    assert(age >= 0 && age < kRecentMoves);
    return nearness_[index_of(mover)][age].data() +
           (move == kNoCell ? kSteps : kZeroStep - spread(move));
  }

  // Doubles the width of the rows, so that the difference of two cells tells their step.
  static constexpr int spread(CellId cell) { return cell + (cell & -kMaxSide); }

 private:
  static constexpr int kZeroStep = (kMaxSide - 1) * (2 * kMaxSide + 1);
  static constexpr int kSteps = 2 * kZeroStep + 1;
  // A rating for each step, then zeros to stand for an unknown move.
  using StepRatings = std::array<std::int16_t, kSteps + kZeroStep + 1>;

  void arrange_rows(const Family& family, Colour view);
  void arrange_crossings(const Family& family, Colour view);
  void arrange_gates(const Family& family, Colour view);
  void arrange_taps(const Family& family, Colour mover);
  void arrange_nearness(const Head& head, Colour mover);

  LineTable lines_;
  Filter filter_;
  Scale scale_;
  std::vector<Channels> rows_;
  std::vector<Channels> crossings_;
  std::vector<Gate> gates_;
  bool has_tracks_ = false;
  std::array<Head, 2> heads_;
  std::array<UncertaintyLayer, 2> uncertainty_;
  std::array<std::vector<Factors>, 2> taps_;
  std::array<std::array<StepRatings, kRecentMoves>, 2> nearness_{};
};

}  // namespace fivefold
