fivefold_library(book
  SOURCES book.cpp book_position.cpp consulting.cpp entry.cpp format.cpp game_batch.cpp
          growth.cpp lines.cpp played_game.cpp record_index.cpp sorted_records.cpp trees.cpp
  USES analysis records system)
