fivefold_library(play SOURCES command.cpp sitting.cpp sitting_opening.cpp typed_choice.cpp USES engine system terminal)
