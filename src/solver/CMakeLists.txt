fivefold_library(solver
  SOURCES proof_builder.cpp proof_search.cpp proof_table.cpp solver.cpp threat_moves.cpp
  USES proof search)
