fivefold_library(support SOURCES text.cpp text_file.cpp version.cpp)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS FIVEFOLD_VERSION="${PROJECT_VERSION}")
