#include "tools/train/cell_backprop.h"

#include <algorithm>
#include <cmath>

namespace fivefold {

CellBackprop::CellBackprop(const Model& model, bool round_rows)
    : model_(model), round_rows_(round_rows), tracks_(model, round_rows), cells_(kMaxCells) {}

void CellBackprop::start_batch(Rule rule) {
  start_board(0, 0);
  rule_ = rule;
  tracks_.start_batch(rule);
  const Windows& windows = model_.table(rule).windows();
  places_.assign(windows.count(), kNotLoaded);
  places_of_crossings_ = {};
  loaded_.clear();
  next_places_ = {1, kFirstPlaceWithStones};
  const std::size_t size = std::max<std::size_t>(
      rows_.size(), kFirstPlaceWithStones + windows.folded_count() + 2 * kCrossingCount);
  rows_.resize(size);
  row_gradients_.resize(size);
}

void CellBackprop::start_board(int width, int height) {
  for (CellId id = 0; id < height_ * kMaxSide; ++id) retire(id);
  width_ = width;
  height_ = height;
  for (CellId id = 0; id < height * kMaxSide; ++id) {
    sources_[id] = {.region = static_cast<std::uint8_t>(region_of(cell_of(id), width, height))};
  }
  sums_ = gradient_so_far_ = {};
  tracks_.start_board(width, height);
}

const RegionViews& CellBackprop::forward(const Position& position) {
  if (position.width() != width_ || position.height() != height_) {
    start_board(position.width(), position.height());
  }
  for (int y = 0; y < height_; ++y) {
    // Found first and worked out afterwards, because a branch here could not be predicted.
    std::uint32_t changed = 0;
    for (int x = 0; x < width_; ++x) {
      const CellId id = id_of({x, y});
      changed |= (position.lines(id).windows != sources_[id].lines.windows ? 1U : 0U) << x;
    }
    for (; changed != 0; changed &= changed - 1) {
      const CellId id = id_of({std::countr_zero(changed), y});
      retire(id);
      sum_lines(position.lines(id), id);
    }
  }
  return sums_;
}

CellBackprop::Place CellBackprop::load_rows(const std::array<std::size_t, 2>& rows,
                                            bool has_stones) {
  const Place place = next_places_[has_stones ? 1 : 0]++;
  for (int view = 0; view < 2; ++view) {
    Block& values = rows_[place][view];
    values = model_.clipped_row(rows[view]);
    if (round_rows_) values = rounded(values, kCellOne);
  }
  row_gradients_[place] = {};
  loaded_.push_back({place, rows});
  return place;
}

CellBackprop::Place CellBackprop::place_of_window(Window window) {
  if (places_[window] != kNotLoaded) return places_[window];
  const Windows& windows = model_.table(rule_).windows();
  return places_[window] = places_[windows.mirrored(window)] =
             load_rows({model_.rows_of(rule_, Colour::black)[window],
                        model_.rows_of(rule_, Colour::white)[window]},
                       windows.has_stones(window));
}

CellBackprop::Place CellBackprop::place_of_crossing(const CellLines& lines, Colour colour) {
  const int crossing = crossing_of(lines.shapes_of(colour));
  Place& place = places_of_crossings_[index_of(colour)][crossing];
  if (place != kNotLoaded) return place;
  const auto row = [&](Colour view) {
    return model_.crossing_row(family_of(rule_, view), crossing) + (view == colour ? 0 : 1);
  };
  return place = load_rows({row(Colour::black), row(Colour::white)}, true);
}

// A cell is worth the sum of the lines through it, and of their crossings.
void CellBackprop::sum_lines(const CellLines& lines, CellId id) {
  Source& source = sources_[id];
  source.lines = lines;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    source.rows[direction] = place_of_window(lines.window(direction));
  }
  auto& [a, b, c, d, of_black, of_white] = source.rows;
  source.is_live = (a | b | c | d) >= kFirstPlaceWithStones;
  if (!source.is_live) return;
  of_black = place_of_crossing(lines, Colour::black);
  of_white = place_of_crossing(lines, Colour::white);
  FloatCell& cell = cells_[id];
  for (int view = 0; view < 2; ++view) {
    assign(
        cell.views[view], [](auto... line) { return clipped((line + ...), 0, kCellLimit); },
        rows_[a][view], rows_[b][view], rows_[c][view], rows_[d][view], rows_[of_black][view],
        rows_[of_white][view]);
    add_scaled(sums_[view][source.region], cell.views[view], 1);
    assign(
        cell.gradient[view], [](Lanes before) { return -before; },
        gradient_so_far_[view][source.region]);
  }
  tracks_.add(lines, cell);
}

void CellBackprop::backward(const RegionViews& gradient_of_sums) {
  for (int view = 0; view < 2; ++view) {
    for (int region = 0; region < kRegionCount; ++region) {
      add_scaled(gradient_so_far_[view][region], gradient_of_sums[view][region], 1);
    }
  }
}

// Takes a cell out of its region's sum, and hands its gradient to its rows.
void CellBackprop::retire(CellId id) {
  const Source source = sources_[id];
  if (!source.is_live) return;
  sources_[id].is_live = false;
  const auto through_clip = [](Lanes of_region, Lanes own, Lanes output) {
    return unclipped(of_region + own, output, 0, kCellLimit);
  };
  FloatCell& cell = cells_[id];
  tracks_.remove(source.lines, cell);
  Views* const row_gradients = row_gradients_.data();
  for (int view = 0; view < 2; ++view) {
    Block gradient;
    assign(gradient, through_clip, gradient_so_far_[view][source.region], cell.gradient[view],
           cell.views[view]);
    for (const Place line : source.rows) add_scaled(row_gradients[line][view], gradient, 1);
    add_scaled(sums_[view][source.region], cell.views[view], -1);
    cell.views[view] = {};
  }
}

void CellBackprop::finish_batch(Gradient& gradient) {
  start_board(0, 0);
  tracks_.finish_batch(gradient);
  for (const auto& [place, rows] : loaded_) {
    for (int view = 0; view < 2; ++view) {
      gradient.add_to_row(model_, rows[view], row_gradients_[place][view]);
    }
  }
}

}  // namespace fivefold
