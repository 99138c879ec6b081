#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lines/position.h"
#include "tools/train/track_backprop.h"

namespace fivefold {

// By view, then by region.
using RegionViews = std::array<std::array<Block, kRegionCount>, 2>;

// The part of Backprop from the rows to the cells and their regions' sums.
//
// Like the engine, it works out only the cells that differ from the position before. The way back
// waits too: a cell hands its gradient to its rows once, when it changes, for all the positions
// that it was part of.
class CellBackprop {
 public:
  // With `round_rows` the rows are used as they will be exported, which a gradient check cannot.
  CellBackprop(const Model& model, bool round_rows);

  void start_batch(Rule rule);

  // Returns the regions' sums.
  const RegionViews& forward(const Position& position);
  FloatCell& operator[](CellId cell) { return cells_[cell]; }
  TrackBackprop& tracks() { return tracks_; }
  void backward(const RegionViews& gradient_of_sums);

  void finish_batch(Gradient& gradient);

 private:
  // Where a batch keeps both views of a window or a crossing. Windows without stones are kept
  // below kFirstPlaceWithStones.
  using Place = std::uint16_t;
  static constexpr Place kNotLoaded = 0;
  static constexpr Place kFirstPlaceWithStones = 64;

  // What a cell's numbers were made from. One that is not live has no stone in sight, and is zero.
  struct Source {
    CellLines lines{};
    std::array<Place, kDirectionCount + 2> rows{};  // its lines, then its crossings
    std::uint8_t region = 0;
    bool is_live = false;
  };

  struct Loaded {
    Place place;
    std::array<std::size_t, 2> rows;  // by view
  };

  Place load_rows(const std::array<std::size_t, 2>& rows, bool has_stones);
  Place place_of_window(Window window);
  Place place_of_crossing(const CellLines& lines, Colour colour);
  void start_board(int width, int height);
  void sum_lines(const CellLines& lines, CellId id);
  void retire(CellId id);

  const Model& model_;
  bool round_rows_;
  TrackBackprop tracks_;

  // The batch. Rows are added up from their terms when first used.
  Rule rule_ = Rule::freestyle;
  std::vector<Place> places_;                                               // by Window
  std::array<std::array<Place, kCrossingCount>, 2> places_of_crossings_{};  // by colour
  std::vector<Loaded> loaded_;
  std::array<Place, 2> next_places_{};  // without stones, and with
  std::vector<Views> rows_;
  std::vector<Views> row_gradients_;

  // The board.
  int width_ = 0;
  int height_ = 0;
  std::array<Source, kMaxCells> sources_{};
  std::vector<FloatCell> cells_;
  RegionViews sums_{};
  // Summed over all positions so far. A cell's share is what this gains in the cell's lifetime.
  RegionViews gradient_so_far_{};
};

}  // namespace fivefold
