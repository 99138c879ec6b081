fivefold_library(eval
  SOURCES evaluator.cpp line_score.cpp ray_weight.cpp
  USES lines)
