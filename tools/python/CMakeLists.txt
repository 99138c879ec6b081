fivefold_library(python SOURCES referee.cpp USES lines service)
set(functions open copy close play undo status stones legal_cells position cell_names)
list(TRANSFORM functions PREPEND fivefold_referee_)
set_target_properties(fivefold_python PROPERTIES FIVEFOLD_EXPORTS "${functions}")

if(SKBUILD)
  # ctypes loads it, so it needs no header of Python's and serves every version.
  fivefold_shared_library(fivefold-python MODULE fivefold_library fivefold_python)
  install(TARGETS fivefold-python DESTINATION fivefold)
endif()
