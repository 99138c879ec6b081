// What the shapes on the board tell of the moves of a VCT, a victory by continuous threats.
#pragma once

#include <optional>

#include "lines/position.h"

namespace fivefold {

// A pass that is taken back at the end of the scope.
class TrialPass {
 public:
  explicit TrialPass(Position& position) : position_(position) { position_.pass(); }
  ~TrialPass() { position_.undo_pass(); }
  TrialPass(const TrialPass&) = delete;
  TrialPass& operator=(const TrialPass&) = delete;

 private:
  Position& position_;
};

// Whether a stone makes this shape or a better one, or a foul, on one of the cell's lines.
bool makes_at_least(const CellLines& lines, Colour colour, Shape least);

// The empty cells where the mover does.
CellSet cells_making_at_least(const Position& position, Shape least);

// Up to this many plies, few moves can be in time.
constexpr int kLongestWinWithFewAttacks = 6;

// The only moves that can win within so many plies for a mover who faces no four, unless any might.
std::optional<CellSet> find_quick_attacks(const Position& position, int plies);

// False if the mover, who faces no four, is sure to last longer than that.
bool could_lose_within(const Position& position, int plies);

}  // namespace fivefold
