fivefold_library(lines
  SOURCES fouls.cpp line_table.cpp position.cpp shapes.cpp tactics.cpp windows.cpp
  USES game)
