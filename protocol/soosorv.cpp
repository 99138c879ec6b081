#include "protocol/soosorv.h"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "records/openings.h"

namespace fivefold {
namespace {

std::vector<Cell> empty_cells_near_centre(const Board& board, int reach) {
  std::vector<Cell> cells = board.cells_with(Stone::none);
  std::erase_if(cells, [&](Cell cell) {
    const Cell offset = cell - board.centre();
    return std::max(std::abs(offset.x), std::abs(offset.y)) > reach;
  });
  return cells;
}

}  // namespace

std::vector<Cell> SoosorvChooser::opening(GameState empty, Random& random) const {
  const Cell first = empty.board().centre();
  empty.play(first);
  const std::vector<Cell> neighbours = empty_cells_near_centre(empty.board(), 1);
  const Cell second = neighbours[random.below(static_cast<int>(neighbours.size()))];
  empty.play(second);
  return {first, second, most_even_move(empty)};
}

bool SoosorvChooser::takes_black(const GameState& position) const {
  return best_among_(position, position.board().cells_with(Stone::none), 1).score < kDraw;
}

std::vector<Variation> SoosorvChooser::fifth_moves(const GameState& position, int count) const {
  const auto key_after = [&](Cell cell) {
    std::vector<Cell> moves = position.situation(Rule::renju).moves;
    moves.push_back(cell);
    return symmetry_key(moves, position.board());
  };
  std::vector<Cell> cells = position.board().cells_with(Stone::none);
  std::vector<Variation> fifths;
  while (std::ssize(fifths) < count) {
    fifths.push_back(best_among_(position, cells, count));
    const std::string key = key_after(fifths.back().moves.front());
    std::erase_if(cells, [&](Cell cell) { return key_after(cell) == key; });
  }
  return fifths;
}

Cell SoosorvChooser::kept_offer(const GameState& position, const std::vector<Cell>& offers) const {
  const std::vector<Variation> lines = judge_each(position, offers);
  const auto is_worse = [](const Variation& a, const Variation& b) { return a.score < b.score; };
  return std::min_element(lines.begin(), lines.end(), is_worse)->moves.front();
}

Cell SoosorvChooser::most_even_move(const GameState& position) const {
  const std::vector<Variation> lines =
      judge_each(position, empty_cells_near_centre(position.board(), 2));
  const auto is_more_even = [](const Variation& a, const Variation& b) {
    return std::abs(a.score) < std::abs(b.score);
  };
  return std::min_element(lines.begin(), lines.end(), is_more_even)->moves.front();
}

std::vector<Variation> SoosorvChooser::judge_each(const GameState& position,
                                                  const std::vector<Cell>& cells) const {
  std::vector<Variation> lines;
  for (const Cell cell : cells) {
    lines.push_back(best_among_(position, {cell}, static_cast<int>(cells.size())));
  }
  return lines;
}

}  // namespace fivefold
