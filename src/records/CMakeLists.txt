fivefold_library(records
  SOURCES game_file.cpp game_record.cpp move_text.cpp openings.cpp position_reader.cpp psq.cpp
          rule_words.cpp sgf_charset.cpp sgf_game.cpp sgf_reader.cpp sgf_stones.cpp sgf_writer.cpp
  USES game)
