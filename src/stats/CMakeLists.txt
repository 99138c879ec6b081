fivefold_library(stats SOURCES elo.cpp ratings.cpp sprt.cpp)
