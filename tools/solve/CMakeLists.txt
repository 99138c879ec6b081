fivefold_library(solve SOURCES command.cpp USES board solver system)
