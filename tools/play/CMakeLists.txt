fivefold_library(play SOURCES command.cpp sitting.cpp USES board engine system)
