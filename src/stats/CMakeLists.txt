fivefold_library(stats SOURCES elo.cpp evidence.cpp places.cpp ratings.cpp sprt.cpp)
