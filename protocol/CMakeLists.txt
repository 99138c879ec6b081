fivefold_library(protocol
  SOURCES inbox.cpp report_lines.cpp session.cpp session_moves.cpp settings.cpp
          wire.cpp yixin.cpp
  USES engine cli)

add_executable(pbrain-fivefold main.cpp system.cpp)
target_link_libraries(pbrain-fivefold PRIVATE fivefold_protocol)
