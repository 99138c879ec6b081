fivefold_library(terminal
  SOURCES description.cpp drawing.cpp game_input.cpp opening_text.cpp score_text.cpp
  USES cli openings records)
