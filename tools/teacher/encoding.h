// The bytes that the network reads and learns from. network.py and replay.py are the other side.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "tools/teacher/tree.h"

namespace fivefold::teacher {

struct League {
  Rule rule;
  int side;
  int share;  // among the leagues of that side
};

constexpr std::array<League, 6> kLeagues = {{{Rule::freestyle, 15, 22},
                                             {Rule::standard, 15, 18},
                                             {Rule::renju, 15, 20},
                                             {Rule::caro, 15, 14},
                                             {Rule::caro_overline, 15, 3},
                                             {Rule::freestyle, 20, 1}}};

// A cell is ten nibbles, the low one of a byte first: the mover's four shapes, the opponent's
// four, the flags, and the league with the mover's colour. A stone fills all eight shapes.
constexpr std::size_t kCellBytes = 5;
constexpr std::uint8_t kMoveFlag = 1;
constexpr std::uint8_t kSuspectFlag = 2;  // may be forbidden to Black
constexpr std::uint32_t kOwnStone = 0xeeeeeeee;
constexpr std::uint32_t kOpposingStone = 0xffffffff;

constexpr std::size_t area_of(int side) {
  return static_cast<std::size_t>(side) * side;
}
constexpr std::size_t index_on_board(CellId cell, int side) {
  return static_cast<std::size_t>(cell_of(cell).y) * side + cell_of(cell).x;
}

constexpr std::size_t input_bytes(int side) {
  return kCellBytes * area_of(side);
}
// A logit for each cell, then the expected score and the chance of a draw.
constexpr std::size_t output_floats(int side) {
  return area_of(side) + 2;
}
// The input, a byte a cell for the root of its share of the policy, and the two values as floats.
constexpr std::size_t sample_bytes(int side) {
  return input_bytes(side) + area_of(side) + 2 * sizeof(float);
}

struct Outlook {
  float score = 0;
  float draw_chance = 0;
};

// `line` holds every move from the empty board to the position, and `node` that position's moves.
void write_input(std::span<std::uint8_t> input, int league, const Position& position,
                 std::span<const CellId> line, const Node& node);
void read_output(std::span<const float> output, int side, Node& leaf);

// These two fill in the rest of a zeroed sample.
void write_policy(std::span<std::uint8_t> sample, int side, const std::vector<Edge>& policy);
void write_outlook(std::span<std::uint8_t> sample, Outlook outlook);

}  // namespace fivefold::teacher
