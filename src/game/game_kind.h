// Which game is played: a rule and a board size.
#pragma once

#include <string>

#include "game/game.h"

namespace fivefold {

struct GameKind {
  Rule rule = Rule::freestyle;
  int width = 15;
  int height = 15;

  Game new_game() const { return {rule, width, height}; }
  // From "15" or "20x10". Throws InputError.
  void set_size(const std::string& text);
  // As in "renju 15x15".
  std::string description() const;

  friend bool operator==(const GameKind&, const GameKind&) = default;
};

inline GameKind kind_of(Rule rule, const Board& board) {
  return {rule, board.width(), board.height()};
}

}  // namespace fivefold
