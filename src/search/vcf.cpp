#include "search/vcf.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace fivefold {
namespace {

bool share_a_five(CellId a, CellId b) {
  const Cell step = cell_of(a) - cell_of(b);
  const int dx = std::abs(step.x);
  const int dy = std::abs(step.y);
  return std::max(dx, dy) < kFive && (dx == 0 || dy == 0 || dx == dy);
}

class VcfSearch {
 public:
  VcfSearch(Position& position, NodeCounter& counter)
      : position_(position),
        counter_(counter),
        attacker_(position.mover()),
        // A four whose block is forbidden wins without preparing anything.
        weakest_(position.has_fouls(other(attacker_)) ? Threat::four : Threat::four_and_more) {}

  // After the first four, only those that build on the `previous` one are tried.
  StaticWin attack(CellId previous) {
    assert(position_.mover() == attacker_);
    if (position_.ply() + 2 > kMaxPlies || nodes_left_ <= 0) return {};
    if (faces_four(position_)) return try_fours(blocking_fours(), kNoCell);
    for (const Threat threat : {Threat::four_three, Threat::four_and_more, Threat::four}) {
      if (threat < weakest_) break;
      const CellSet& fours = position_.cells_making(threat, attacker_);
      if (fours.empty()) continue;
      if (const StaticWin win = try_fours(fours, previous)) return win;
    }
    return {};
  }

 private:
  // The fours are copied because playing them changes the position's own sets.
  StaticWin try_fours(const CellSet fours, CellId previous) {  // NOLINT(*-value-param)
    for (const CellId cell : fours) {
      if (previous != kNoCell && !share_a_five(cell, previous)) continue;
      if (position_.is_forbidden(cell)) continue;
      const TrialMove four(position_, cell);
      count_node();
      if (const int plies = defend(cell)) return {cell, plies + 1};
    }
    return {};
  }

  // The plies to the attacker's five, or 0 if a block holds.
  int defend(CellId four) {
    assert(position_.mover() != attacker_);
    int longest = 2;
    for (const CellId cell : find_blocks(position_)) {
      if (position_.is_forbidden(cell)) continue;
      const TrialMove block(position_, cell);
      count_node();
      StaticWin win = find_static_win(position_);
      if (!win) win = attack(four);
      if (!win) return 0;
      longest = std::max(longest, win.plies + 1);
    }
    return longest;
  }

  // When a block makes a four, the attack goes on only if the answer to that is a four too.
  CellSet blocking_fours() const {
    CellSet cells = find_blocks(position_);
    cells &= find_fours(position_);
    return cells;
  }

  void count_node() {
    counter_.count_node();
    --nodes_left_;
  }

  Position& position_;
  NodeCounter& counter_;
  Colour attacker_;
  Threat weakest_;
  int nodes_left_ = 400;  // a crowded board can hold millions of orders of the same fours
};

}  // namespace

StaticWin find_vcf(Position& position, NodeCounter& counter) {
  assert(!find_static_win(position));
  return VcfSearch(position, counter).attack(kNoCell);
}

StaticWin find_quick_win(Position& position) {
  if (const StaticWin win = find_static_win(position)) return win;
  const Limits none;
  const std::atomic<bool> never = false;
  StopRule stop_rule(none, never);
  NodeCounter counter(stop_rule);
  return find_vcf(position, counter);
}

}  // namespace fivefold
