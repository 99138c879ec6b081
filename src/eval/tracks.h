// A track is a whole row, column or diagonal of the board.
//
// Two cells help each other only if a line joins them, so each track adds up its cells. A cell
// counts through a gate, a factor for each channel that depends on what a stone there would make
// along that track.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "eval/network_shape.h"
#include "lines/position.h"

namespace fivefold {

// One for each pair of shapes.
constexpr int kGateCount = kShapeCount * kShapeCount;

constexpr int gate_of(Shape own, Shape theirs) {
  return static_cast<int>(own) * kShapeCount + static_cast<int>(theirs);
}

// The engine keeps both colours' gates together, by an index of one byte.
constexpr int kGateIndices = 256;

// By direction.
using CellGates = std::array<std::uint8_t, kDirectionCount>;

// From `CellLines::shapes`: Black's shape is the low half of an index, and White's the high one.
constexpr CellGates gates_of(std::uint32_t shapes) {
  static_assert(std::endian::native == std::endian::little);
  const auto swap_bits = [&](std::uint32_t mask, int distance) {
    const std::uint32_t differing = (shapes ^ shapes >> distance) & mask;
    shapes ^= differing | differing << distance;
  };
  swap_bits(0x0000ff00, 8);
  swap_bits(0x00f000f0, 4);
  return std::bit_cast<CellGates>(shapes);
}

// Diagonals too short for a five all share track 0, which is never read.
constexpr int kFirstTrack = 1;
constexpr int kShortDiagonals = 4;  // at each corner

constexpr int diagonal_count(int width, int height) {
  return std::max(width + height - 1 - 2 * kShortDiagonals, 0);
}

constexpr int track_count(int width, int height) {
  return kFirstTrack + width + height + 2 * diagonal_count(width, height);
}

// The numbers of a cell's tracks, by direction.
using CellTracks = std::array<std::uint8_t, kDirectionCount>;

constexpr CellTracks tracks_of(Cell cell, int width, int height) {
  static_assert(kDirections[2] == Cell{1, 1} && track_count(kMaxSide, kMaxSide) <= 256);
  const int diagonals = diagonal_count(width, height);
  const auto diagonal = [&](int first, int from_corner) {
    const int number = from_corner - kShortDiagonals;
    return static_cast<std::uint8_t>(number >= 0 && number < diagonals ? first + number : 0);
  };
  const int first_diagonal = kFirstTrack + height + width;
  return {static_cast<std::uint8_t>(kFirstTrack + cell.y),
          static_cast<std::uint8_t>(kFirstTrack + height + cell.x),
          diagonal(first_diagonal, cell.x + height - 1 - cell.y),
          diagonal(first_diagonal + diagonals, cell.x + cell.y)};
}

}  // namespace fivefold
