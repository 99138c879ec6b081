fivefold_library(service
  SOURCES analyse.cpp annotation.cpp bench.cpp book_answers.cpp description.cpp diagram.cpp explanation_text.cpp
          explore.cpp files.cpp flat_nodes.cpp job.cpp levels.cpp message.cpp opening.cpp
          opening_text.cpp position.cpp puzzles.cpp request.cpp review.cpp score_text.cpp
          season.cpp service.cpp solve.cpp study.cpp threats.cpp training.cpp win_text.cpp
  USES analysis engine puzzles records solver)
fivefold_embed(fivefold_service measured_levels levels.json)
foreach(rule freestyle renju standard)
  fivefold_embed(fivefold_service puzzles_${rule} puzzles/${rule}.json)
endforeach()
if(FIVEFOLD_QUICK_BUILD) # the tests' time goes into the libraries that it uses
  target_compile_options(fivefold_service PRIVATE -O0)
endif()
