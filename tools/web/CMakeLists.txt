# Other compilers only lint it.
fivefold_library(web
  SOURCES brain.cpp files.cpp opening.cpp position.cpp service.cpp
  USES analyse bench protocol solve)
set_target_properties(fivefold_web PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  # A bare module: module/core.js stands in for the script that Emscripten would generate.
  add_executable(fivefold-core exports.cpp)
  set_target_properties(fivefold-core PROPERTIES SUFFIX .wasm)
  target_link_libraries(fivefold-core PRIVATE fivefold_web)
  if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.27)
    set(stack TOTAL_STACK)
  else()
    set(stack STACK_SIZE)
  endif()
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    # Above this the link runs wasm-opt, and conda-forge pairs 4.0.9 with one that is too old.
    target_link_options(fivefold-core PRIVATE -O1)
  endif()
  target_link_options(fivefold-core PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -s${stack}=8MB -sINITIAL_MEMORY=16MB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
endif()
