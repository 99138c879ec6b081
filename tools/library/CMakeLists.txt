fivefold_library(library SOURCES fivefold.cpp handle.cpp USES service)
set_target_properties(fivefold_library PROPERTIES
  FIVEFOLD_EXPORTS "fivefold_open;fivefold_call;fivefold_stop;fivefold_close")
if(UNIX AND NOT EMSCRIPTEN)
  target_compile_options(fivefold_library PRIVATE -fvisibility=hidden) # as in src/
endif()

# fivefold_shared_library(TARGET TYPE LIBRARY...) makes a shared library, of the type SHARED or
# MODULE, that exports the FIVEFOLD_EXPORTS of those libraries and nothing else. Hidden visibility
# would not do, because the standard library's templates override it.
function(fivefold_shared_library target type)
  add_library(${target} ${type})
  set(names "")
  foreach(library IN LISTS ARGN)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${library}>)
    target_link_libraries(${target} PRIVATE ${library})
    get_target_property(theirs ${library} FIVEFOLD_EXPORTS)
    list(APPEND names ${theirs})
  endforeach()

  set(list_file "${CMAKE_CURRENT_BINARY_DIR}/${target}.def")
  if(WIN32)
    list(JOIN names "\n" text)
    set(text "EXPORTS\n${text}")
    target_sources(${target} PRIVATE "${list_file}")
  elseif(APPLE)
    list(JOIN names "\n_" text)
    set(text "_${text}")
    target_link_options(${target} PRIVATE "LINKER:-exported_symbols_list,${list_file}")
  else()
    set(text "{ global: ${names}; local: *; };")
    target_link_options(${target} PRIVATE "LINKER:--version-script=${list_file}")
  endif()
  file(CONFIGURE OUTPUT "${list_file}" CONTENT "${text}\n")
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME fivefold PREFIX lib IMPORT_PREFIX lib LINK_DEPENDS "${list_file}")
endfunction()

if(EMSCRIPTEN)
  return()
endif()

fivefold_shared_library(fivefold-shared SHARED fivefold_library)
set_target_properties(fivefold-shared PROPERTIES
  EXPORT_NAME fivefold VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(fivefold::fivefold ALIAS fivefold-shared)

# One archive of all the parts. A project in C links with the C compiler, which lacks the runtime.
get_target_property(parts fivefold_library FIVEFOLD_PARTS)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
if(c++ IN_LIST CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
  set(runtime c++ m)
elseif(NOT MSVC)
  set(runtime stdc++ m) # which that list lacks under -static-libstdc++
endif()
add_library(fivefold-static STATIC ${objects})
add_dependencies(fivefold-static ${parts})
target_link_libraries(fivefold-static INTERFACE ${runtime} ${CMAKE_THREAD_LIBS_INIT}
  $<$<PLATFORM_ID:Darwin>:iconv> $<$<PLATFORM_ID:Windows>:ntdll>)
set_target_properties(fivefold-static PROPERTIES EXPORT_NAME static OUTPUT_NAME fivefold)
add_library(fivefold::static ALIAS fivefold-static)

# The header lies alone in its folder, so that a parent project sees no other.
configure_file(fivefold.h include/fivefold.h @ONLY)
foreach(target fivefold-shared fivefold-static)
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>")
endforeach()
