add_subdirectory(cli)

add_executable(fivefold main.cpp)
target_link_libraries(fivefold PRIVATE
  fivefold_cli
)
