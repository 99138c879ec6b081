#include "helpers/brute_force.h"

#include <algorithm>

#include "game/renju.h"
#include "game/wins.h"

namespace fivefold {
namespace {

class BruteForce {
 public:
  explicit BruteForce(const Situation& situation)
      : board_(situation.board),
        rule_(situation.rule),
        attacker_(situation.to_move),
        attacks_(board_.cells_with(Stone::none)),
        defences_(attacks_) {}

  bool attack(int plies) {
    if (can_win_now(attacker_)) return true;
    if (plies > 3 && attack(plies - 2)) return true;
    return plies >= 3 && find_first(attacks_, [&](Cell cell) {
             return board_.is_empty(cell) && could_be_in_time(cell, plies) &&
                    attack_with(cell, plies);
           });
  }

  bool attack_with(Cell cell, int plies) {
    if (!is_playable(board_, rule_, cell, attacker_)) return false;
    if (wins(board_, rule_, cell, attacker_)) return true;
    if (plies < 3) return false;
    board_.set(cell, stone_of(attacker_));
    const bool defended = defend(plies - 1);
    board_.set(cell, Stone::none);
    return !defended;
  }

 private:
  bool defend(int plies) {
    const Colour defender = other(attacker_);
    if (board_.count(Stone::none) == 0 || can_win_now(defender)) return true;
    return find_first(defences_, [&](Cell cell) {
      if (!is_playable(board_, rule_, cell, defender)) return false;
      board_.set(cell, stone_of(defender));
      const bool lost = attack(plies - 1);
      board_.set(cell, Stone::none);
      return !lost;
    });
  }

  bool can_win_now(Colour colour) const {
    return std::any_of(attacks_.begin(), attacks_.end(), [&](Cell cell) {
      return board_.is_empty(cell) && wins(board_, rule_, cell, colour);
    });
  }

  // The fewer moves are left, the more friends on a line a stone needs to lead to a five. That
  // is no measure for a block, nor for one of the last cells, which Black may need for itself.
  bool could_be_in_time(Cell cell, int plies) const {
    constexpr std::size_t kFewCells = 8;
    if (attacks_.size() <= kFewCells || wins(board_, rule_, cell, other(attacker_))) return true;
    return std::any_of(kDirections.begin(), kDirections.end(), [&](Cell step) {
      int friends = 0;
      for (int i = -4; i <= 4; ++i) {
        if (board_.holds(cell + i * step, stone_of(attacker_))) ++friends;
      }
      return friends + (plies + 1) / 2 >= kFive;
    });
  }

  // A move that worked once is tried first the next time, which only saves time.
  template <class Works>
  static bool find_first(std::vector<Cell>& order, const Works& works) {
    for (const Cell cell : std::vector<Cell>(order)) {
      if (!works(cell)) continue;
      const auto found = std::find(order.begin(), order.end(), cell);
      std::rotate(order.begin(), found, found + 1);
      return true;
    }
    return false;
  }

  Board board_;
  Rule rule_;
  Colour attacker_;
  std::vector<Cell> attacks_;
  std::vector<Cell> defences_;
};

}  // namespace

bool can_force_five(const Situation& situation, int plies) {
  return BruteForce(situation).attack(plies);
}

bool forces_five(const Situation& situation, Cell move, int plies) {
  return BruteForce(situation).attack_with(move, plies);
}

}  // namespace fivefold
