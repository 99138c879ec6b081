fivefold_library(cli SOURCES flags.cpp program.cpp terminal.cpp USES support)
