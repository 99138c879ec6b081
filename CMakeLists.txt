cmake_minimum_required(VERSION 3.21)
project(Fivefold VERSION 1.0.0 DESCRIPTION "A five-in-a-row engine" LANGUAGES CXX)

option(FIVEFOLD_TESTS "Build the unit tests (needs Catch2)" OFF)
option(FIVEFOLD_FUZZER "With the tests, build fivefold-fuzz (needs Clang and a sanitizer)" OFF)
option(FIVEFOLD_QUICK_BUILD "For checks: leave the commands and the service unoptimised" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Another project or a wheel gets the library alone. Nothing that is set here reaches a parent.
if(SKBUILD OR NOT PROJECT_IS_TOP_LEVEL)
  set(library_only ON)
  set(CMAKE_UNITY_BUILD ON) # three times as quick
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_C_FLAGS "") # we have no C, but a parent's -Werror would fail CMake's test for iconv
else()
  set(library_only OFF)
  # The generator expression stops multi-configuration generators from adding a subfolder.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(MSVC)
  add_compile_options(/W4 /utf-8 /permissive-)
  add_compile_definitions(NOMINMAX)
  add_link_options(/STACK:8388608)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    add_compile_options(-O3 -DNDEBUG) # under a parent with no build type, it would hardly search
  endif()
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes the source files that a unity build includes for headers.
    add_compile_options(-Wno-subobject-linkage)
  endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 reports "text" + std::string wrongly
endif()

if(MINGW)
  # Deep searches need as much stack as Linux gives them.
  add_link_options(LINKER:--stack,8388608)
  # GCC spills AVX registers as if Windows aligned the stack to 32 bytes, which it does not.
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move FIVEFOLD_UNALIGNED_SPILLS)
  if(FIVEFOLD_UNALIGNED_SPILLS)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa$<COMMA>-muse-unaligned-vector-move>)
  endif()
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
elseif(UNIX)
  add_compile_options(-fPIC) # the programs and the shared libraries are made of the same objects
endif()

find_package(Threads REQUIRED)

if(library_only)
  add_subdirectory(src EXCLUDE_FROM_ALL)
  add_subdirectory(tools/library EXCLUDE_FROM_ALL)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(tools/python)
  endif()
  return()
endif()

add_subdirectory(src)
add_subdirectory(protocol)
add_subdirectory(tools)
if(NOT EMSCRIPTEN)
  include(tools/package/package.cmake)
endif()

if(FIVEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
