fivefold_library(protocol
  SOURCES inbox.cpp line_reader.cpp line_source.cpp report_lines.cpp session.cpp
          session_moves.cpp settings.cpp wire.cpp yixin.cpp yixin_database.cpp
          yixin_entries.cpp yixin_openings.cpp
  USES engine cli records)

add_executable(pbrain-fivefold main.cpp system.cpp)
target_link_libraries(pbrain-fivefold PRIVATE fivefold_protocol)
