#pragma once

#include <array>
#include <vector>

#include "eval/tracks.h"
#include "tools/train/float_cell.h"
#include "tools/train/gradient.h"

namespace fivefold {

using TrackBlock = Floats<kTrackChannels>;
using TrackViews = std::array<TrackBlock, 2>;

// Each of a track's channels takes in two of a cell's. These are the even ones, then the odd ones.
using ChannelPairs = std::array<TrackBlock, 2>;

// The part of Backprop from the cells to the sum of the tracks' outputs. Its way back waits until a
// cell changes, as that of CellBackprop does.
class TrackBackprop {
 public:
  // With `round_gates` they are used as they will be exported.
  TrackBackprop(const Model& model, bool round_gates);

  void start_batch(Rule rule);
  // No cell may be left in the tracks.
  void start_board(int width, int height);

  // Between these two, the cell's gradient gains what the tracks hand back to it.
  void add(const CellLines& lines, FloatCell& cell) {
    if (!is_idle_) change(lines, cell, 1);
  }
  void remove(const CellLines& lines, FloatCell& cell) {
    if (!is_idle_) change(lines, cell, -1);
  }

  TrackViews forward() const;
  void backward(const TrackViews& gradient_of_outputs);

  void finish_batch(Gradient& gradient) const;

 private:
  struct Gate {
    ChannelPairs values;
    ChannelPairs gradient;
  };

  struct Track {
    TrackViews sums;
    TrackViews gradient_so_far;  // summed over all positions on this board
  };

  void change(const CellLines& lines, FloatCell& cell, float sign);

  const Model& model_;
  bool round_gates_;

  Rule rule_ = Rule::freestyle;
  std::array<std::vector<Gate>, 2> gates_;  // by view
  bool is_idle_ = true;                     // the rule's weights have no tracks

  int width_ = 0;
  int height_ = 0;
  std::vector<Track> tracks_;
};

}  // namespace fivefold
