#include "eval/evaluator.h"

#include <algorithm>

namespace fivefold {
namespace {

struct LineWorth {
  int alone;
  int crossing;  // two lines through one cell earn the product of these
};

// By Shape. The last two entries are unused.
constexpr std::array<LineWorth, 16> kLineWorths = {{
    {0, 0},    // dead
    {0, 0},    // foul
    {0, 0},    // one
    {1, 0},    // open one
    {2, 1},    // two
    {4, 2},    // narrow open two
    {5, 2},    // open two
    {6, 2},    // wide open two
    {8, 3},    // three
    {15, 6},   // open three
    {19, 6},   // wide open three
    {20, 7},   // four
    {50, 7},   // open four
    {100, 0},  // five
}};

// The mover gets to use its lines first. In sixteenths.
constexpr int kMoverShare = 11;
constexpr int kOpponentShare = 8;

}  // namespace

LineScores::LineScores() : worths_(kShapesCount) {
  for (int shapes = 0; shapes < kShapesCount; ++shapes) {
    int worth = 0;
    int crossing = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const Shape shape = shape_along(static_cast<Shapes>(shapes), direction);
      const LineWorth line = kLineWorths[static_cast<int>(shape)];
      worth += line.alone + line.crossing * crossing;
      crossing += line.crossing;
    }
    worths_[shapes] = static_cast<std::int16_t>(worth);
  }
}

int Evaluator::evaluate(const Position& position) {
  const Totals& totals = totals_at(position, position.ply());
  const int balance = kMoverShare * totals.worth[index_of(position.mover())] -
                      kOpponentShare * totals.worth[index_of(other(position.mover()))];
  return std::clamp(balance / 16, -kMaxEvaluation, kMaxEvaluation);
}

int Evaluator::rate_moves(const Position& position, const CellSet& cells, RatedMove* moves) const {
  const Colour mover = position.mover();
  int count = 0;
  for (const CellId cell : cells) {
    const CellLines& lines = position.lines(cell);
    const int gained = scores_->worth(lines.shapes_of(mover));
    const int denied = scores_->worth(lines.shapes_of(other(mover)));
    moves[count++] = {cell, 5 * gained + 4 * denied};
  }
  return count;
}

const Evaluator::Totals& Evaluator::totals_at(const Position& position, int ply) {
  Totals& totals = totals_[ply];
  if (totals.stamp == position.stamp(ply)) return totals;

  std::array<int, 2> worth = ply == 0 ? std::array{0, 0} : totals_at(position, ply - 1).worth;
  const auto [first, end] = position.versions_made_at(ply);
  for (int version = first; version < end; ++version) {
    const CellLines& now = position.version(version);
    const CellLines& before = position.version(now.previous);
    for (const Colour colour : kColours) {
      worth[index_of(colour)] +=
          scores_->worth(now.shapes_of(colour)) - scores_->worth(before.shapes_of(colour));
    }
  }
  return totals = {position.stamp(ply), worth};
}

}  // namespace fivefold
