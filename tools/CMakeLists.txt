add_subdirectory(cli)
add_subdirectory(bench)

add_executable(fivefold main.cpp)
target_link_libraries(fivefold PRIVATE
  fivefold_bench
  fivefold_cli
)
