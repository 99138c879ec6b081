fivefold_library(solve SOURCES command.cpp solve_report.cpp USES solver system terminal)
