fivefold_library(search
  SOURCES fours_search.cpp move_picker.cpp pacer.cpp root_moves.cpp root_search.cpp score.cpp searcher.cpp stop_rule.cpp
    table.cpp tree_search.cpp
  USES eval lines system)
