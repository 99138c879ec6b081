fivefold_library(book_command
  SOURCES command.cpp export.cpp grow.cpp import.cpp show.cpp
  USES book match terminal)
