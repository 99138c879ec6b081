# fivefold_library(NAME SOURCES file... [USES library...]) defines the target fivefold_NAME.
function(fivefold_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_library(fivefold_${name} STATIC ${ARG_SOURCES})
  target_include_directories(fivefold_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  list(TRANSFORM ARG_USES PREPEND fivefold_)
  target_link_libraries(fivefold_${name} PUBLIC ${ARG_USES} Threads::Threads)
endfunction()

include(support/embed.cmake)

# Each folder uses only those above it.
add_subdirectory(support)
add_subdirectory(game)
add_subdirectory(proof)
add_subdirectory(lines)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(engine)
add_subdirectory(records)
