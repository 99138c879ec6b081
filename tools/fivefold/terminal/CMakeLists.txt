fivefold_library(terminal
  SOURCES cell_flags.cpp diagram_file.cpp drawing.cpp game_files.cpp game_input.cpp
          opening_rule_flag.cpp
  USES cli service system)
