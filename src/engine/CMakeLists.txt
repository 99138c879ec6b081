fivefold_library(engine
  SOURCES classic_player.cpp engine.cpp game_clock.cpp game_state.cpp memory_plan.cpp
          options.cpp search_player.cpp strength_player.cpp
  USES book eval openings search)
