#pragma once

#include <array>
#include <vector>

#include "eval/tracks.h"
#include "tools/train/float_cell.h"
#include "tools/train/gradient.h"

namespace fivefold {

using TrackBlock = Floats<kTrackChannels>;
using TrackViews = std::array<TrackBlock, 2>;

// Two numbers for each of a track's channels: the even ones of a Block, then the odd ones.
using ChannelPairs = std::array<TrackBlock, 2>;

// The twin of Received.
struct FloatReceived {
  TrackViews total;
  TrackViews most;
};

// The part of Backprop from the cells to what they receive from their tracks. The way
// back through what a cell sends waits until it changes, as that of CellBackprop does.
class TrackBackprop {
 public:
  // With `round_gates` they are used as they will be exported.
  TrackBackprop(const Model& model, bool round_gates);

  void start_batch(Rule rule);
  // No cell may be left in the tracks.
  void start_board(int width, int height);

  // Between these two, the cell's gradient gains what the tracks hand back to it.
  void add(const CellLines& lines, FloatCell& cell);
  void remove(const CellLines& lines, FloatCell& cell);

  const FloatReceived& forward();
  void backward(const FloatReceived& gradient);

  void finish_batch(Gradient& gradient) const;

 private:
  struct GateRow {
    ChannelPairs values;
    ChannelPairs gradient;
  };

  struct FloatGate {
    GateRow sending;
    GateRow receiving;
  };

  struct Track {
    TrackViews sums;
    TrackViews gradient_so_far;  // summed over all positions on this board
  };

  struct Active {
    TrackViews received;
    std::array<std::array<FloatGate*, kDirectionCount>, 2> gates;  // by view
    CellTracks tracks;
    CellId id;
  };

  void send(const Active& active, FloatCell& cell, float sign);
  std::size_t first_row(Colour view, int gate) const;

  const Model& model_;
  bool round_gates_;

  Rule rule_ = Rule::freestyle;
  std::array<std::vector<FloatGate>, 2> gates_;  // by view
  bool is_idle_ = true;                          // the rule's weights have no tracks

  int width_ = 0;
  int height_ = 0;
  std::vector<Track> tracks_;
  FloatReceived received_{};
  std::vector<Active> active_;
  std::array<std::size_t, kMaxCells> places_{};  // in `active_`
};

}  // namespace fivefold
