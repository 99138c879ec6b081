option(FIVEFOLD_TEACHER "Build the shared library that the teacher's Python loads" OFF)

fivefold_library(teacher
  SOURCES encoding.cpp fours.cpp game_pool.cpp host.cpp record.cpp root_search.cpp self_play.cpp
    tree.cpp
  USES game_file lines)

if(FIVEFOLD_TEACHER)
  add_library(fivefold-teacher MODULE $<TARGET_OBJECTS:fivefold_teacher>)
  target_link_libraries(fivefold-teacher PRIVATE fivefold_teacher)
  set_target_properties(fivefold-teacher PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} WINDOWS_EXPORT_ALL_SYMBOLS ON)
else()
  set_target_properties(fivefold_teacher PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
