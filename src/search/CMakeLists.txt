fivefold_library(search
  SOURCES fours_search.cpp move_picker.cpp root_moves.cpp root_search.cpp score.cpp searcher.cpp stop_rule.cpp
    table.cpp tree_search.cpp
  USES eval lines)

fivefold_library(solver
  SOURCES proof_builder.cpp proof_search.cpp proof_table.cpp solver.cpp threat_moves.cpp
  USES proof search)
target_sources(fivefold_search PRIVATE rated_position.cpp)
