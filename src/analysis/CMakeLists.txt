fivefold_library(analysis SOURCES analyst.cpp cell_ratings.cpp play_out.cpp review.cpp USES openings search)
