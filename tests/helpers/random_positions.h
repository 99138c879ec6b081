#pragma once

#include "game/situation.h"
#include "helpers/boards.h"
#include "lines/position.h"

namespace fivefold {

// A crowded position on a board of any size up to `max_side`, now and then with dead stones.
inline Situation random_situation(Rule rule, int max_side, Random& random) {
  const int width = random.between(kMinSide, max_side);
  const int height = random.between(kMinSide, max_side);
  Situation situation = situation_of(crowded_game(rule, width, height, random.below(50), random));
  for (int dead = random.between(-6, 3); dead > 0; --dead) {
    situation.board.set({random.below(width), random.below(height)}, Stone::dead);
  }
  return situation;
}

// Makes the same random step on the fast board and on the plain one.
inline void play_or_undo(Position& position, Situation& situation, Random& random) {
  const std::vector<Cell> empty = situation.board.cells_with(Stone::none);
  if (position.ply() > 0 && (empty.empty() || random.below(3) == 0)) {
    situation.board.set(situation.moves.back(), Stone::none);
    situation.moves.pop_back();
    position.undo();
  } else if (!empty.empty()) {
    situation.moves.push_back(empty[random.below(static_cast<int>(empty.size()))]);
    situation.board.set(situation.moves.back(), stone_of(position.mover()));
    position.play(id_of(situation.moves.back()));
  }
  situation.to_move = position.mover();
}

}  // namespace fivefold
