// Self-play, training and tuning. Each shows its progress, and resumes what it finds begun.
#pragma once

#include <filesystem>
#include <iosfwd>

#include "eval/nnue.h"
#include "tools/train/self_play.h"
#include "tools/train/trainer.h"
#include "tools/train/tuning.h"

namespace fivefold {

// Fills the file up to the planned number of games.
void play_games(const SharedNnue& weights, const PlayPlan& plan, const std::filesystem::path& file,
                std::ostream& out);

// Starts from `start`. If that is null it starts from random weights, and a rule that is not
// learned gets the built-in ones. Checkpoints go beside the file.
void train_weights(const SharedNnue& start, const Dataset& dataset, const TrainingPlan& plan,
                   const std::filesystem::path& file, std::ostream& out);

// The last steps of training, which fit weights to the search and change no win chance or rating.
void calibrate(Weights& weights, const Dataset& dataset, std::ostream& out);

// Tunes the chosen parameters until the file has the planned number of games behind it.
void tune_margins(const SharedNnue& weights, const PlayPlan& plan, const Selection& chosen,
                  const std::filesystem::path& file, std::ostream& out);

}  // namespace fivefold
