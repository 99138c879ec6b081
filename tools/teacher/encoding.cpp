#include "tools/teacher/encoding.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace fivefold::teacher {
namespace {

static_assert(std::endian::native == std::endian::little);

void write_cell(std::span<std::uint8_t> input, std::size_t index, std::uint32_t shapes, int last) {
  std::memcpy(&input[kCellBytes * index], &shapes, sizeof shapes);
  input[kCellBytes * index + sizeof shapes] = static_cast<std::uint8_t>(last);
}

}  // namespace

void write_input(std::span<std::uint8_t> input, int league, const Position& position,
                 std::span<const CellId> line, const Node& node) {
  const int side = position.width();
  const int mover = index_of(position.mover());
  const int context = (2 * league + mover) << 4;
  const bool with_fouls = position.has_fouls(Colour::black);
  for (const CellId cell : position.empty_cells()) {
    const bool suspect = with_fouls && position.maybe_forbidden(cell, Colour::black);
    write_cell(input, index_on_board(cell, side),
               std::rotl(position.lines(cell).shapes, 16 * mover),
               context | (suspect ? kSuspectFlag : 0));
  }
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    const bool own = ply % 2 == line.size() % 2;
    write_cell(input, index_on_board(line[ply], side), own ? kOwnStone : kOpposingStone, context);
  }

  const auto flag = [&](Edge edge) {
    input[kCellBytes * (index_on_board(edge.move, side) + 1) - 1] |= kMoveFlag;
  };
  for (const Edge edge : node.untried) flag(edge);
  for (const auto& child : node.children) flag(child->reached_by);
}

void read_output(std::span<const float> output, int side, Node& leaf) {
  for (Edge& edge : leaf.untried) edge.prior = output[index_on_board(edge.move, side)];
  accept_guess(leaf, output[area_of(side)], output[area_of(side) + 1]);
}

void write_policy(std::span<std::uint8_t> sample, int side, const std::vector<Edge>& policy) {
  float highest = 0;
  for (const Edge edge : policy) highest = std::max(highest, edge.prior);
  for (const Edge edge : policy) {
    sample[input_bytes(side) + index_on_board(edge.move, side)] =
        static_cast<std::uint8_t>(std::lround(255 * std::sqrt(edge.prior / highest)));
  }
}

void write_outlook(std::span<std::uint8_t> sample, Outlook outlook) {
  std::memcpy(sample.last(sizeof outlook).data(), &outlook, sizeof outlook);
}

}  // namespace fivefold::teacher
