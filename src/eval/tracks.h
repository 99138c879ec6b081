// A track is a whole row, column or diagonal of the board.
//
// An attack is a chain of threats, each of which prepares the next along a line. So every active
// cell sends its numbers along its four tracks, and then receives what those have gathered. Both
// steps go through a gate, which depends on what a stone there would make along that track.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "eval/network_shape.h"
#include "lines/position.h"

namespace fivefold {

// Whether either colour would make an open three or more there. From `CellLines::shapes`.
constexpr bool is_active(std::uint32_t shapes) {
  // Those shapes have their highest bit and another, which carries into it here.
  static_assert(static_cast<int>(Shape::open_three) == 9);
  return (((shapes & 0x77777777) + 0x77777777) & shapes & 0x88888888) != 0;
}

constexpr bool is_diagonal(int direction) {
  static_assert(kDirections[2] == Cell{1, 1});
  return direction >= 2;
}

// A view has a gate for each pair of shapes, on straight and on diagonal tracks.
constexpr int kGateCount = 2 * kShapeCount * kShapeCount;

constexpr int gate_of(Shape own, Shape theirs, int direction) {
  return 2 * (static_cast<int>(own) * kShapeCount + static_cast<int>(theirs)) +
         (is_diagonal(direction) ? 1 : 0);
}

// A gate is two rows, each with two numbers for each of a track's channels. The first has the
// factors with which two of the cell's channels are sent, and the second the factor and the bias
// with which the track's channel is received.
constexpr int kRowsOfGate = 2;

// The engine keeps both views' gates together, by an index of one byte for each direction.
constexpr int kGateIndices = 256;
using GateIndices = std::array<std::uint8_t, kDirectionCount>;

// From `CellLines::shapes`: Black's shape is the low half of an index, and White's the high one.
constexpr GateIndices gate_indices_of(std::uint32_t shapes) {
  static_assert(std::endian::native == std::endian::little);
  const auto swap_bits = [&](std::uint32_t mask, int distance) {
    const std::uint32_t differing = (shapes ^ shapes >> distance) & mask;
    shapes ^= differing | differing << distance;
  };
  swap_bits(0x0000ff00, 8);
  swap_bits(0x00f000f0, 4);
  return std::bit_cast<GateIndices>(shapes);
}

constexpr int track_count(int width, int height) {
  return width + height + 2 * (width + height - 1);
}

constexpr int kMostTracks = track_count(kMaxSide, kMaxSide);

// The numbers of a cell's tracks, by direction.
using CellTracks = std::array<std::uint8_t, kDirectionCount>;

constexpr CellTracks tracks_of(Cell cell, int width, int height) {
  static_assert(kMostTracks <= 256);
  const int straight = width + height;
  return {static_cast<std::uint8_t>(cell.y), static_cast<std::uint8_t>(height + cell.x),
          static_cast<std::uint8_t>(straight + cell.x + height - 1 - cell.y),
          static_cast<std::uint8_t>(2 * straight - 1 + cell.x + cell.y)};
}

// What the engine needs of an active cell, worked out once for as long as its version lasts.
struct ActiveCell {
  std::uint16_t cell;
  std::uint16_t version;
  GateIndices gates;
  CellTracks tracks;
};

}  // namespace fivefold
