# fivefold_embed(TARGET NAME FILE) builds the bytes of FILE into TARGET, whose sources can then
#   #include "embedded/NAME.h"
# and call `std::string_view embedded::NAME()`. The bytes are read-only, aligned to 64 and never
# copied. Call it in the folder that defines TARGET.
function(fivefold_embed target name file)
  get_filename_component(file "${file}" ABSOLUTE)
  set(root "${CMAKE_CURRENT_BINARY_DIR}/generated")
  set(source "${root}/embedded/${name}.cpp")
  file(CONFIGURE OUTPUT "${root}/embedded/${name}.h" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace fivefold::embedded {
std::string_view @name@();
}
]])
  if(MSVC OR FIVEFOLD_EMBED_AS_ARRAY)
    add_custom_command(OUTPUT "${source}" DEPENDS "${file}" VERBATIM
      COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dfile=${file}" "-Dsource=${source}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    # It exists only after a build, and the linter reads the joined sources without one.
    set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    fivefold_embed_by_assembler(${name} "${file}" "${source}")
    # Link-time optimisation cannot see symbols that are defined in assembly.
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -fno-lto)
  endif()
  target_sources(${target} PRIVATE "${source}")
  target_include_directories(${target} PRIVATE "${root}")
endfunction()

# The assembler copies megabytes in an instant, where the compiler needs many seconds for an array.
function(fivefold_embed_by_assembler name file source)
  set(sizes "")
  if(APPLE)
    set(section ".const")
  elseif(EMSCRIPTEN)
    set(section [[.section .rodata,\"\",@]])
    set(sizes ".size fivefold_${name}_begin, 0\\n.size fivefold_${name}_end, 0\\n")
  elseif(WIN32)
    set(section [[.section .rdata,\"dr\"]])
  else()
    set(section ".hidden fivefold_${name}_begin, fivefold_${name}_end\\n.section .rodata")
  endif()
  # The source changes with the file, because a compiler cache does not look behind .incbin.
  file(SHA1 "${file}" hash)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "embedded/@name@.h"
// The labels are global because the ARM linker loses the offset of a local one.
__asm__(".globl fivefold_@name@_begin\n.globl fivefold_@name@_end\n"
        "@section@\n.balign 64\nfivefold_@name@_begin:\n.incbin \"@file@\"\n"
        "fivefold_@name@_end:\n.byte 0\n@sizes@.text\n/* @hash@ */\n");
extern "C" const char @name@_begin[] __asm__("fivefold_@name@_begin");
extern "C" const char @name@_end[] __asm__("fivefold_@name@_end");
std::string_view fivefold::embedded::@name@() {
  return {@name@_begin, static_cast<std::size_t>(@name@_end - @name@_begin)};
}
]])
endfunction()

# Run as a script, this file writes the array for compilers without an inline assembler.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  file(WRITE "${source}" "#include \"embedded/${name}.h\"
std::string_view fivefold::embedded::${name}() {
  alignas(64) static const unsigned char kBytes[] = {${bytes}0};
  return {reinterpret_cast<const char*>(kBytes), sizeof kBytes - 1};
}
")
endif()
