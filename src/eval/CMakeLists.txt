fivefold_library(eval
  SOURCES line_score.cpp ray_weight.cpp
  USES game)
