#include "eval/evaluator.h"

#include <algorithm>

namespace fivefold {
namespace {

struct LineWorth {
  int alone;
  int crossing;  // two lines through one cell earn the product of these
};

// By Shape, fitted to self-play: value moving and waiting, then rating moving and waiting.
constexpr std::array<std::array<LineWorth, 4>, 16> kLineWorths = {{
    {},                                                 // dead
    {},                                                 // foul
    {{{-3, 0}, {-3, 0}, {64, 2}, {64, 2}}},             // one
    {{{0, 1}, {0, 1}, {-70, 12}, {-239, 13}}},          // open one
    {{{7, 4}, {-6, 5}, {101, 9}, {-315, 13}}},          // two
    {{{42, 7}, {26, 8}, {290, 26}, {6, 19}}},           // narrow open two
    {{{57, 11}, {38, 11}, {585, 31}, {275, 21}}},       // open two
    {{{44, 13}, {33, 12}, {1332, 27}, {674, 22}}},      // wide open two
    {{{118, 11}, {92, 12}, {947, 27}, {623, 19}}},      // three
    {{{352, 16}, {276, 23}, {2143, 49}, {1965, 27}}},   // open three
    {{{430, 22}, {300, 26}, {3477, 51}, {2933, 42}}},   // wide open three
    {{{582, 31}, {535, 36}, {3528, 21}, {2753, 36}}},   // four
    {{{400, 17}, {1838, 39}, {3200, 42}, {4949, 53}}},  // open four
    {{{800, 0}, {800, 0}, {6400, 0}, {6400, 0}}},       // five
}};

constexpr int kTempo = 11;

std::int16_t cell_worth(Shapes shapes, int column) {
  int worth = 0;
  int crossing = 0;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    const LineWorth line = kLineWorths[static_cast<int>(shape_along(shapes, direction))][column];
    worth += line.alone + line.crossing * crossing;
    crossing += line.crossing;
  }
  return static_cast<std::int16_t>(std::min(worth, 32000));
}

}  // namespace

LineScores::LineScores() : values_(kShapesCount), ratings_(kShapesCount) {
  for (int number = 0; number < kShapesCount; ++number) {
    const auto shapes = static_cast<Shapes>(number);
    values_[shapes] = {cell_worth(shapes, 0), cell_worth(shapes, 1)};
    ratings_[shapes] = {cell_worth(shapes, 2), cell_worth(shapes, 3)};
  }
}

int Evaluator::evaluate(const Position& position) {
  const int balance = totals_at(position, position.ply()).balance[index_of(position.mover())];
  return std::clamp(kTempo + balance / 16, -kMaxEvaluation, kMaxEvaluation);
}

int Evaluator::rate_moves(const Position& position, const CellSet& cells, RatedMove* moves) const {
  const Colour mover = position.mover();
  int count = 0;
  for (const CellId cell : cells) {
    const CellLines& lines = position.lines(cell);
    const int gained = scores_->rating(lines.shapes_of(mover)).moving;
    const int denied = scores_->rating(lines.shapes_of(other(mover))).waiting;
    moves[count++] = {cell, (gained + denied) >> 4};
  }
  return count;
}

const Evaluator::Totals& Evaluator::totals_at(const Position& position, int ply) {
  Totals& totals = totals_[ply];
  if (totals.stamp == position.stamp(ply)) return totals;

  std::array<int, 2> balance = ply == 0 ? std::array{0, 0} : totals_at(position, ply - 1).balance;
  const auto add = [&](const CellLines& lines, int sign) {
    const Worth black = scores_->value(lines.shapes_of(Colour::black));
    const Worth white = scores_->value(lines.shapes_of(Colour::white));
    balance[0] += sign * (black.moving - white.waiting);
    balance[1] += sign * (white.moving - black.waiting);
  };
  const auto [first, end] = position.versions_made_at(ply);
  for (int version = first; version < end; ++version) {
    add(position.version(version), 1);
    add(position.version(position.version(version).previous), -1);
  }
  return totals = {position.stamp(ply), balance};
}

}  // namespace fivefold
