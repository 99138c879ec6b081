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
# "None" is the type of the builds for checks. Their time goes into the libraries below.
if(NOT MSVC)
  target_compile_options(fivefold_service PRIVATE $<$<CONFIG:None>:-O0>)
endif()
