#include "openings/placements.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "game/symmetry.h"
#include "lines/tactics.h"
#include "openings/opening_rule.h"

namespace fivefold {
namespace {

class PlacementFinder {
 public:
  struct Found {
    Stones stones;
    int doubt;  // the less, the more promising
  };

  PlacementFinder(RatedPosition& rated, const Situation& situation, const PlacementRequest& request,
                  Random& random)
      : rated_(rated), board_(situation.board), request_(request), random_(random) {
    rated_.set_up(situation);
  }

  std::vector<Found> find_all() {
    extend();
    return std::move(found_);
  }

 private:
  void extend() {
    Position& position = rated_.position();
    for (const CellId cell : next_cells()) {
      stones_.push_back(cell_of(cell));
      const bool is_last = std::ssize(stones_) == request_.count;
      if (position.threat(cell, position.mover()) != Threat::five) {
        position.play(cell);
        is_last ? note(estimate()) : extend();
        position.undo();
      } else if (is_last) {
        note(-kWin);
      }
      stones_.pop_back();
    }
  }

  // For the side to move.
  Score estimate() {
    if (rated_.position().empty_cells().empty()) return kDraw;
    return find_static_win(rated_.position()) ? kSlowestWin : rated_.evaluate();
  }

  // A little noise lets the seed decide among twins and near ties.
  void note(Score for_next_mover) {
    constexpr int kNoise = 12;
    const Score score = request_.count % 2 == 0 ? for_next_mover : -for_next_mover;
    const int doubt = request_.target ? std::abs(score - *request_.target) : -score;
    found_.push_back({stones_, doubt + random_.below(kNoise)});
  }

  // Where there are too many, the best rated and some of the others.
  std::vector<CellId> next_cells() {
    constexpr std::array<int, 3> kBreadths = {kMaxCells, 64, 14};
    std::vector<CellId> cells;
    for (const RatedMove move : rated_.legal_moves(allowed_cells())) cells.push_back(move.cell());
    const int breadth = kBreadths.at(request_.count - 1);
    const auto size = static_cast<int>(cells.size());
    if (size <= breadth || has_zone()) return cells;
    for (int i = breadth / 16; i < breadth; ++i)
      std::swap(cells[i], cells[random_.between(i, size - 1)]);
    cells.resize(breadth);
    return cells;
  }

  bool has_zone() { return rated_.position().stones().size() < request_.zoned_stones; }

  CellSet allowed_cells() {
    const Position& position = rated_.position();
    if (request_.count > 1 && !has_zone()) {
      const CellSet near = allowed_among(cells_near_stones(position));
      if (!near.empty()) return near;
    }
    return allowed_among(position.empty_cells());
  }

  CellSet allowed_among(const CellSet& candidates) {
    const Position& position = rated_.position();
    CellSet cells;
    for (const CellId cell : candidates) {
      if (!has_zone() || is_in_zone(board_, cell_of(cell), position.stones().size())) {
        cells.insert(cell);
      }
    }
    if (stones_.empty()) {
      for (const Cell cell : request_.barred) cells.erase(id_of(cell));
    }
    return cells;
  }

  RatedPosition& rated_;
  const Board& board_;
  const PlacementRequest& request_;
  Random& random_;
  Stones stones_;
  std::vector<Found> found_;
};

}  // namespace

std::vector<Stones> likely_placements(RatedPosition& rated, const Situation& situation,
                                      const PlacementRequest& request, Random& random) {
  auto found = PlacementFinder(rated, situation, request, random).find_all();
  std::stable_sort(found.begin(), found.end(),
                   [](const auto& a, const auto& b) { return a.doubt < b.doubt; });
  const std::vector<Symmetry> symmetries = symmetries_of_stones(situation.board);
  std::vector<Stones> placements;
  std::set<Stones> images;
  for (const auto& [stones, doubt] : found) {
    if (placements.size() == kMaxCells) break;
    if (images.contains(stones)) continue;
    for (const Symmetry symmetry : symmetries) {
      images.insert(symmetry.image_of(stones, situation.board));
    }
    placements.push_back(stones);
  }
  return placements;
}

}  // namespace fivefold
