fivefold_library(game_file SOURCES game_file.cpp USES lines)
