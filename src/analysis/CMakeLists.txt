fivefold_library(analysis SOURCES analyst.cpp review.cpp USES search)
