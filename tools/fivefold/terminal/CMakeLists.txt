fivefold_library(terminal SOURCES description.cpp drawing.cpp game_input.cpp USES cli records)
