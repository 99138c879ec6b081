#pragma once

#include <vector>

#include "game/game.h"

namespace fivefold {

// All that a player needs to choose a move. Unlike a Game it may hold any stones, dead ones too.
struct Situation {
  Board board;
  Rule rule = Rule::freestyle;
  Colour to_move = Colour::black;
  std::vector<Cell> moves;  // the latest moves in playing order, as far as they are known
};

inline Situation situation_of(const Game& game) {
  return {game.board(), game.rule(), game.to_move(), game.moves()};
}

}  // namespace fivefold
