add_subdirectory(cli)
add_subdirectory(bench)
add_subdirectory(system)
add_subdirectory(stats)
add_subdirectory(openings)
add_subdirectory(pages)
add_subdirectory(match)
add_subdirectory(train)
add_subdirectory(teacher)
add_subdirectory(board)
add_subdirectory(analyse)
add_subdirectory(solve)
add_subdirectory(play)

add_executable(fivefold main.cpp)
target_link_libraries(fivefold PRIVATE
  fivefold_analyse
  fivefold_bench
  fivefold_cli
  fivefold_match
  fivefold_openings
  fivefold_play
  fivefold_solve
)
