fivefold_library(records
  SOURCES bare_text.cpp contest.cpp drawn_board.cpp game_file.cpp game_tree.cpp game_writer.cpp
          line.cpp link.cpp move_text.cpp openings.cpp plain_tree.cpp position_reader.cpp
          properties.cpp psq.cpp read_game.cpp renlib.cpp rif.cpp rule_words.cpp sgf_charset.cpp
          sgf_reader.cpp sgf_scanner.cpp sgf_writer.cpp svg.cpp xml_scanner.cpp yixin_files.cpp
  USES game)
