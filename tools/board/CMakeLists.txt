fivefold_library(board SOURCES drawing.cpp game_input.cpp USES cli records)
