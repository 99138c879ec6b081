fivefold_library(match
  SOURCES brain.cpp command.cpp connection.cpp exports.cpp folder.cpp game_result.cpp options.cpp
          progress.cpp referee.cpp roll_call.cpp runner.cpp schedule.cpp
          settings.cpp standings.cpp summary.cpp
  USES cli openings records stats system)
