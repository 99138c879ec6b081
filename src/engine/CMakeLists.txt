fivefold_library(engine
  SOURCES classic_player.cpp engine.cpp game_clock.cpp memory_plan.cpp options.cpp position.cpp
          swap2.cpp
  USES eval)
