// The three stages of a generation. Each shows its progress, and resumes what it finds begun.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <vector>

#include "eval/nnue.h"
#include "tools/train/trainer.h"

namespace fivefold {

struct PlayPlan {
  std::int64_t games = 10'000;
  std::uint64_t nodes = 8000;
  int threads = 1;
  std::uint64_t seed = 1;
};

// Fills the file up to the planned number of games.
void play_games(const SharedNnue& weights, const PlayPlan& plan, const std::filesystem::path& file,
                std::ostream& out);

// Starts from `start`, or from random weights if that is null. Checkpoints go beside the file.
void train_weights(const SharedNnue& start, const std::vector<std::filesystem::path>& data,
                   const TrainingPlan& plan, const std::filesystem::path& file, std::ostream& out);

// Whether the candidate passes a sequential test against the champion, within the planned games.
bool wins_match(const SharedNnue& candidate, const SharedNnue& champion, const PlayPlan& plan,
                std::ostream& out);

}  // namespace fivefold
