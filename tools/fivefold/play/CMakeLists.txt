fivefold_library(play SOURCES command.cpp sitting.cpp USES engine system terminal)
