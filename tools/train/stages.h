// The three stages of a generation, and tuning. Each shows its progress, and resumes what it finds
// begun.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "eval/nnue.h"
#include "search/margins.h"
#include "tools/train/leagues.h"
#include "tools/train/self_play.h"
#include "tools/train/trainer.h"

namespace fivefold {

struct PlayPlan {
  std::int64_t games = 100'000;
  Allowance allowance{};
  Leagues leagues = all_leagues();
  int threads = 1;
  std::uint64_t seed = 1;
};

// Fills the file up to the planned number of games.
void play_games(const SharedNnue& weights, const PlayPlan& plan, const std::filesystem::path& file,
                std::ostream& out);

// Starts from `start`, or from random weights if that is null. Checkpoints go beside the file.
void train_weights(const SharedNnue& start, const Dataset& dataset, const TrainingPlan& plan,
                   const std::filesystem::path& file, std::ostream& out);

// Tunes the search's parameters until the file has the planned number of games behind it.
void tune_margins(const SharedNnue& weights, const PlayPlan& plan,
                  const std::filesystem::path& file, std::ostream& out);

struct Entrant {
  SharedNnue weights;
  Margins margins{};
};

// Whether the candidate passes a sequential test against the champion, within the planned games.
bool wins_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                std::ostream& out);

// Plays the search without each technique in turn against the whole search.
void measure_worth(const std::vector<std::string>& techniques, const SharedNnue& weights,
                   const PlayPlan& plan, std::ostream& out);

}  // namespace fivefold
