fivefold_library(game_file SOURCES game_file.cpp USES lines system)
fivefold_library(tuning SOURCES ablation.cpp screening.cpp tuning.cpp USES cli search stats)
fivefold_library(train
  SOURCES backprop.cpp cell_backprop.cpp checkpoint.cpp commands.cpp dataset.cpp dealer.cpp duel.cpp
    generation.cpp idle_units.cpp leagues.cpp least_squares.cpp model.cpp muon.cpp plan_flags.cpp
    policy_backprop.cpp progress.cpp replayer.cpp scale.cpp self_play.cpp soft_policy.cpp stages.cpp
    track_backprop.cpp trainer.cpp transfer.cpp uncertainty.cpp
  USES cli game_file openings search stats system tuning)

# The trainer is never shipped, so it may use all that the building machine has. The compiler may
# reorder its sums, without which they cannot be vectorised.
if(NOT MSVC)
  set(fast_floats -fno-math-errno -fno-trapping-math -fno-signed-zeros -fassociative-math)
  if(NOT CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND fast_floats -march=native -mprefer-vector-width=512)
  endif()
  target_compile_options(fivefold_train PRIVATE ${fast_floats})
endif()

add_executable(fivefold-train main.cpp)
target_link_libraries(fivefold-train PRIVATE fivefold_train)
