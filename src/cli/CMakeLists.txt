fivefold_library(cli
  SOURCES flags.cpp game_flags.cpp program.cpp terminal.cpp weights_flag.cpp
  USES eval game)
