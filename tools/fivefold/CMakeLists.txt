if(FIVEFOLD_QUICK_BUILD) # the tests' time goes into the libraries of src/
  add_compile_options(-O0)
endif()

add_subdirectory(terminal)
add_subdirectory(html)
add_subdirectory(bench)
add_subdirectory(openings)
add_subdirectory(match)
add_subdirectory(check)
add_subdirectory(analyse)
add_subdirectory(solve)
add_subdirectory(puzzles)
add_subdirectory(play)
add_subdirectory(book)
add_subdirectory(serve)
add_subdirectory(convert)

add_executable(fivefold main.cpp)
target_link_libraries(fivefold PRIVATE
  fivefold_analyse
  fivefold_bench
  fivefold_book_command
  fivefold_check
  fivefold_cli
  fivefold_convert
  fivefold_match
  fivefold_openings_command
  fivefold_play
  fivefold_puzzles_command
  fivefold_serve
  fivefold_solve
)
