fivefold_library(records
  SOURCES game_file.cpp game_record.cpp game_tree.cpp link.cpp move_text.cpp openings.cpp
          position_reader.cpp psq.cpp renlib.cpp rule_words.cpp sgf_charset.cpp sgf_game.cpp
          sgf_reader.cpp sgf_scanner.cpp sgf_stones.cpp sgf_tree.cpp sgf_writer.cpp
  USES game)
