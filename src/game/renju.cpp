#include "game/renju.h"

#include <cassert>
#include <vector>

#include "game/wins.h"

namespace fivefold {
namespace {

// A black stone that is lifted again at the end of the scope.
class TrialStone {
 public:
  TrialStone(Board& board, Cell cell) : board_(board), cell_(cell) {
    assert(board_.is_empty(cell_));
    board_.set(cell_, Stone::black);
  }
  ~TrialStone() { board_.set(cell_, Stone::none); }
  TrialStone(const TrialStone&) = delete;
  TrialStone& operator=(const TrialStone&) = delete;

 private:
  Board& board_;
  Cell cell_;
};

// The empty cells just beyond the run through `cell`: only there can one stone lengthen it.
std::vector<Cell> open_ends(const Board& board, Cell cell, Cell step) {
  const Run run = run_through(board, cell, Colour::black, step);
  std::vector<Cell> ends;
  for (const Cell end : {run.first - step, run.first + run.length * step}) {
    if (board.is_empty(end)) ends.push_back(end);
  }
  return ends;
}

int completions(const Board& board, Cell cell, Cell step) {
  int count = 0;
  for (const Cell end : open_ends(board, cell, step)) {
    if (wins_along(board, Rule::renju, end, Colour::black, step)) ++count;
  }
  return count;
}

bool is_straight_four(const Board& board, Cell cell, Cell step) {
  return run_through(board, cell, Colour::black, step).length == 4 &&
         completions(board, cell, step) == 2;
}

int fours_along(const Board& board, Cell cell, Cell step) {
  return is_straight_four(board, cell, step) ? 1 : completions(board, cell, step);
}

Foul judge(Board& board, Cell cell);

bool makes_straight_four(Board& board, Cell cell, Cell step) {
  const TrialStone stone(board, cell);
  return is_straight_four(board, cell, step);
}

// A three is real if a move that is neither forbidden nor a five makes it a straight four.
bool is_real_three(Board& board, Cell cell, Cell step) {
  for (const Cell end : open_ends(board, cell, step)) {
    if (makes_straight_four(board, end, step) && !wins(board, Rule::renju, end, Colour::black) &&
        judge(board, end) == Foul::none) {
      return true;
    }
  }
  return false;
}

Foul judge(Board& board, Cell cell) {
  if (wins(board, Rule::renju, cell, Colour::black)) return Foul::none;

  const TrialStone stone(board, cell);
  int fours = 0;
  for (const Cell step : kDirections) {
    if (run_through(board, cell, Colour::black, step).length > kFive) return Foul::overline;
    fours += fours_along(board, cell, step);
  }
  if (fours >= 2) return Foul::double_four;

  int threes = 0;
  for (const Cell step : kDirections) {
    if (is_real_three(board, cell, step) && ++threes == 2) return Foul::double_three;
  }
  return Foul::none;
}

}  // namespace

Foul renju_foul(const Board& board, Cell cell) {
  Board scratch = board;
  return judge(scratch, cell);
}

std::string_view foul_name(Foul foul) {
  switch (foul) {
    case Foul::none: return "none";
    case Foul::overline: return "overline";
    case Foul::double_four: return "double four";
    case Foul::double_three: return "double three";
  }
  return {};
}

}  // namespace fivefold
