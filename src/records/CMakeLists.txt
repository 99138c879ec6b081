fivefold_library(records
  SOURCES game_record.cpp openings.cpp psq.cpp sgf_reader.cpp sgf_writer.cpp
  USES game)
