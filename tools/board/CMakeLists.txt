fivefold_library(board SOURCES description.cpp drawing.cpp game_input.cpp USES cli records)
