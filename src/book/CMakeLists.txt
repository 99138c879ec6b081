fivefold_library(book
  SOURCES book.cpp book_position.cpp consulting.cpp entry.cpp format.cpp growth.cpp lines.cpp
          record_index.cpp trees.cpp
  USES analysis records system)
