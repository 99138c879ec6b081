set(FIVEFOLD_TEST_FILTER "" CACHE STRING "Further Catch2 tags that tests must match, as in ~[slow]")
set(FIVEFOLD_TEST_FILES "." CACHE STRING "A regular expression for the test files that are built")

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.5.4 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(Catch2)
endif()

# The helpers are optimised, unlike the test cases: brute force needs it.
fivefold_library(test_helpers SOURCES helpers/boards.cpp helpers/brute_force.cpp helpers/forced_games.cpp helpers/plain_threats.cpp USES game)
target_include_directories(fivefold_test_helpers PUBLIC .)
target_compile_definitions(fivefold_test_helpers PUBLIC
  FIVEFOLD_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

add_executable(fivefold-tests)
if(CMAKE_CROSSCOMPILING AND Catch2_VERSION MATCHES "^2")
  # Version 2 is one header, but the main function that is installed with it is the host's.
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(catch_main OBJECT "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
  target_compile_options(catch_main PRIVATE -O0)
  target_link_libraries(fivefold-tests PRIVATE fivefold_test_helpers catch_main)
else()
  target_link_libraries(fivefold-tests PRIVATE fivefold_test_helpers Catch2::Catch2WithMain)
endif()
# Catch2's macros are slow to optimise, and the time goes into the code under test anyway.
target_compile_options(fivefold-tests PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)
target_precompile_headers(fivefold-tests PRIVATE helpers/catch.h)

# Adds the folder's *_test.cpp. Its last name is that of the library, and the tag of the cases.
function(fivefold_tests folder)
  cmake_path(GET folder FILENAME name)
  if(folder MATCHES "^tools/" AND TARGET fivefold_${name}_command)
    set(name ${name}_command) # a library in src/ has the plain name
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  list(FILTER sources INCLUDE REGEX "tests/.*(${FIVEFOLD_TEST_FILES})")
  target_sources(fivefold-tests PRIVATE ${sources})
  target_link_libraries(fivefold-tests PRIVATE fivefold_${name})
  add_test(NAME ${name} COMMAND fivefold-tests "[${name}]${FIVEFOLD_TEST_FILTER}")
endfunction()

fivefold_embed(fivefold-tests embedded_sample data/embedded-sample.bin)
set(FIVEFOLD_EMBED_AS_ARRAY ON) # as for MSVC
fivefold_embed(fivefold-tests embedded_array data/embedded-sample.bin)
unset(FIVEFOLD_EMBED_AS_ARRAY)

add_subdirectory(fuzz)
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(FILTER folders INCLUDE REGEX "${FIVEFOLD_TEST_FILES}")
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
# The system's own comes first: a version manager's stand-in is slow to start.
find_program(FIVEFOLD_PYTHON NAMES python3 python HINTS /usr/bin)
if(NOT FIVEFOLD_PYTHON)
  message(WARNING "The tests of 'fivefold check' are left out: their brains need Python")
  list(REMOVE_ITEM folders tools/fivefold/check)
endif()
foreach(folder IN LISTS folders)
  fivefold_tests(${folder})
endforeach()

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" -D "SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")

add_executable(scripted-engine tools/fivefold/match/scripted_engine.cpp)
target_link_libraries(scripted-engine PRIVATE fivefold_cli fivefold_system)
# Commands that the tests of other folders run.
target_link_libraries(fivefold-tests PRIVATE fivefold_analyse fivefold_openings_command fivefold_solve)
if(NOT CMAKE_CROSSCOMPILING) # or the tests could not start them
  add_dependencies(fivefold-tests scripted-engine fivefold fivefold-train pbrain-fivefold)
endif()
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  target_compile_definitions(fivefold-tests PRIVATE FIVEFOLD_SANITIZED)
endif()
target_compile_definitions(fivefold-tests PRIVATE
  FIVEFOLD_SCRIPTED_ENGINE="$<TARGET_FILE:scripted-engine>" FIVEFOLD_PROGRAM="$<TARGET_FILE:fivefold>"
  FIVEFOLD_BRAIN="$<TARGET_FILE:pbrain-fivefold>" FIVEFOLD_PYTHON="${FIVEFOLD_PYTHON}"
  FIVEFOLD_DOCS="${PROJECT_SOURCE_DIR}/docs")
