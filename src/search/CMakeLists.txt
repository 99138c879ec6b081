fivefold_library(search
  SOURCES facts.cpp move_picker.cpp pacer.cpp root_moves.cpp root_search.cpp score.cpp
    searcher.cpp stop_rule.cpp transposition_table.cpp tree_search.cpp twins.cpp vcf.cpp
  USES eval lines system)
