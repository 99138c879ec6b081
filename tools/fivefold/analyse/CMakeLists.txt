fivefold_library(analyse
  SOURCES command.cpp options.cpp position.cpp position_report.cpp review_report.cpp
          review_store.cpp season.cpp season_page.cpp season_tables.cpp
  USES html service system terminal)
