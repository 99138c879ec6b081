#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "game/board.h"

namespace fivefold {

// A cell as one number, the same on every board size.
using CellId = int;

constexpr CellId kNoCell = -1;

constexpr CellId id_of(Cell cell) {
  return cell.y * kMaxSide + cell.x;
}
constexpr Cell cell_of(CellId id) {
  return {id & (kMaxSide - 1), id >> 5};
}

// A set of cells, one bit each, visited in reading order.
class CellSet {
 public:
  class Iterator {
   public:
    Iterator(const CellSet& set, std::uint32_t rows) : set_(&set), rows_(rows) { load_row(); }
    CellId operator*() const { return row_start_ + std::countr_zero(bits_); }
    bool operator!=(const Iterator& end) const { return rows_ != end.rows_; }
    void operator++() {
      bits_ &= bits_ - 1;
      if (bits_ != 0) return;
      rows_ &= rows_ - 1;
      load_row();
    }

   private:
    void load_row() {
      const int y = std::countr_zero(rows_) % kMaxSide;
      row_start_ = y * kMaxSide;
      bits_ = set_->rows_[y];
    }

    const CellSet* set_;
    std::uint32_t rows_;
    std::uint32_t bits_ = 0;
    CellId row_start_ = 0;
  };

  Iterator begin() const { return {*this, used_rows_}; }
  Iterator end() const { return {*this, 0}; }

  bool empty() const { return used_rows_ == 0; }
  bool contains(CellId id) const { return (rows_[id >> 5] & bit_of(id)) != 0; }
  CellId first() const {
    assert(!empty());
    return *begin();
  }
  int size() const {
    int count = 0;
    for (std::uint32_t rows = used_rows_; rows != 0; rows &= rows - 1) {
      count += std::popcount(rows_[std::countr_zero(rows)]);
    }
    return count;
  }

  void insert(CellId id) {
    assert(id >= 0 && id < kMaxCells);
    rows_[id >> 5] |= bit_of(id);
    used_rows_ |= 1U << (id >> 5);
  }
  void erase(CellId id) { set_row(id >> 5, rows_[id >> 5] & ~bit_of(id)); }

  // Bit x of a row stands for the cell in column x.
  std::uint32_t row(int y) const { return rows_[y]; }
  std::uint32_t used_rows() const { return used_rows_; }
  void set_row(int y, std::uint32_t bits) {
    rows_[y] = bits;
    used_rows_ = (used_rows_ & ~(1U << y)) | (bits != 0 ? 1U : 0U) << y;
  }

  CellSet& operator|=(const CellSet& more) {
    for (int y = 0; y < kMaxSide; ++y) rows_[y] |= more.rows_[y];
    used_rows_ |= more.used_rows_;
    return *this;
  }
  CellSet& operator&=(const CellSet& kept) {
    for (std::uint32_t rows = used_rows_; rows != 0; rows &= rows - 1) {
      const int y = std::countr_zero(rows);
      set_row(y, rows_[y] & kept.rows_[y]);
    }
    return *this;
  }

  friend bool operator==(const CellSet&, const CellSet&) = default;

 private:
  static constexpr std::uint32_t bit_of(CellId id) { return 1U << (id & (kMaxSide - 1)); }

  std::array<std::uint32_t, kMaxSide> rows_{};
  std::uint32_t used_rows_ = 0;  // lets a nearly empty set be tested and visited at once
};

}  // namespace fivefold
