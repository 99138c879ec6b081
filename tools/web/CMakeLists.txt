# Other compilers only lint it.
fivefold_library(web SOURCES brain.cpp USES library protocol)
set_target_properties(fivefold_web PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  # A bare module: module/core.js stands in for the script that Emscripten would generate.
  add_executable(fivefold-core exports.cpp)
  set_target_properties(fivefold-core PROPERTIES SUFFIX .wasm)
  target_link_libraries(fivefold-core PRIVATE fivefold_web)
  get_target_property(exports fivefold_library FIVEFOLD_EXPORTS)
  list(JOIN exports ",_" exports)
  target_link_options(fivefold-core PRIVATE -sEXPORTED_FUNCTIONS=_${exports},_malloc,_free)
  # Above -O1 the link runs wasm-opt, and conda-forge pairs Emscripten with one that is too old.
  target_link_options(fivefold-core PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=8MB -sINITIAL_MEMORY=16MB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
endif()
