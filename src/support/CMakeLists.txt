fivefold_library(support SOURCES json.cpp json_parser.cpp text.cpp text_file.cpp utf8.cpp version.cpp)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS FIVEFOLD_VERSION="${PROJECT_VERSION}")
