fivefold_library(openings SOURCES builtin.cpp generator.cpp supply.cpp USES records search)
foreach(league freestyle15 freestyle20 renju15 standard15)
  fivefold_embed(fivefold_openings ${league} builtin/${league}.txt)
endforeach()
