fivefold_library(game
  SOURCES board.cpp game.cpp notation.cpp renju.cpp rule.cpp wins.cpp
  USES support)
