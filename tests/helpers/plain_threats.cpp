#include "helpers/plain_threats.h"

#include <algorithm>
#include <map>
#include <utility>

#include "game/renju.h"
#include "helpers/brute_force.h"

namespace fivefold {
namespace {

Situation after_move(Situation situation, Cell cell) {
  situation.board.set(cell, stone_of(situation.to_move));
  situation.to_move = other(situation.to_move);
  return situation;
}

template <class Test>
bool any_move(const Situation& situation, const Test& test) {
  const std::vector<Cell> cells = situation.board.cells_with(Stone::none);
  return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
    return is_playable(situation.board, situation.rule, cell, situation.to_move) &&
           test(after_move(situation, cell));
  });
}

class PlainThreats {
 public:
  explicit PlainThreats(int threat_plies) : threat_plies_(threat_plies) {}

  bool attack(const Situation& situation, int plies) {
    const std::pair key(situation.board.cells_with(Stone::black),
                        situation.board.cells_with(Stone::white));
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const bool wins =
        can_force_five(situation, 1) ||
        any_move(situation, [&](const Situation& next) { return is_lost(next, plies); });
    return known_[key] = wins;
  }

  bool is_lost(const Situation& attacked, int plies) {
    if (plies < 3) return false;
    Situation passed = attacked;
    passed.to_move = other(attacked.to_move);
    return !can_force_five(attacked, 1) && is_threat(passed) &&
           !any_move(attacked,
                     [&](const Situation& defended) { return !attack(defended, plies - 2); });
  }

 private:
  bool is_threat(const Situation& passed) const {
    return threat_plies_ == kAnyWinByFours ? PlainThreats(1).attack(passed, kAnyLength)
                                           : can_force_five(passed, threat_plies_);
  }

  int threat_plies_;
  // A position is only ever reached with one number of plies left.
  std::map<std::pair<std::vector<Cell>, std::vector<Cell>>, bool> known_;
};

}  // namespace

bool wins_by_plain_threats(const Situation& situation, int threat_plies, int plies) {
  return PlainThreats(threat_plies).attack(situation, plies);
}

bool loses_to_plain_threats(const Situation& attacked, int threat_plies, int plies) {
  return PlainThreats(threat_plies).is_lost(attacked, plies);
}

}  // namespace fivefold
