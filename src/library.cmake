include(${CMAKE_CURRENT_LIST_DIR}/includes.cmake)
add_custom_target(fivefold_layers VERBATIM
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_LIST_DIR}/includes.cmake"
  COMMENT "Checking that no front end includes from another")

# fivefold_library(NAME SOURCES file... [USES library...]) defines the target fivefold_NAME.
# The libraries that it uses must be defined already, so no cycle can arise, and it may include only
# its own headers and those that it reaches through USES. Its property FIVEFOLD_PARTS lists
# itself and all the libraries that it reaches.
function(fivefold_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  list(TRANSFORM ARG_USES PREPEND fivefold_)
  add_library(fivefold_${name} STATIC ${ARG_SOURCES})
  target_include_directories(fivefold_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  target_link_libraries(fivefold_${name} PUBLIC ${ARG_USES} Threads::Threads)
  add_dependencies(fivefold_${name} fivefold_layers)

  fivefold_own_files(own ${name} ${ARG_SOURCES})
  set(reachable ${own})
  set(parts fivefold_${name})
  foreach(used IN LISTS ARG_USES)
    if(NOT TARGET ${used})
      message(FATAL_ERROR "fivefold_${name} uses ${used}, which is not defined before it")
    endif()
    get_target_property(theirs ${used} FIVEFOLD_REACHABLE_FILES)
    list(APPEND reachable ${theirs})
    get_target_property(theirs ${used} FIVEFOLD_PARTS)
    list(APPEND parts ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES reachable)
  list(REMOVE_DUPLICATES parts)
  set_target_properties(fivefold_${name} PROPERTIES
    FIVEFOLD_REACHABLE_FILES "${reachable}" FIVEFOLD_PARTS "${parts}")
  foreach(file IN LISTS own)
    fivefold_check_includes(${name} ${file} "${reachable}")
  endforeach()
endfunction()

# A library named after its folder owns all of it; any other, its sources and their headers.
# The paths are from the project's root.
function(fivefold_own_files result name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  if(name STREQUAL folder)
    set(patterns *.cpp *.h)
  else()
    list(TRANSFORM ARGN REPLACE "\\.cpp$" ".h" OUTPUT_VARIABLE headers)
    set(patterns ${ARGN} ${headers})
  endif()
  file(GLOB_RECURSE files RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# The compiler cannot tell, because every target's include path is the whole tree.
function(fivefold_check_includes name file reachable)
  fivefold_included_files(headers "${file}")
  foreach(header IN LISTS headers)
    if(NOT header IN_LIST reachable)
      message(SEND_ERROR "${file} includes ${header}, which is outside the USES of ${name}")
    endif()
  endforeach()
endfunction()
