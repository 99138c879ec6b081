fivefold_library(analysis SOURCES analyst.cpp cell_ratings.cpp review.cpp USES search)
