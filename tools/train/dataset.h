#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "lines/position.h"
#include "tools/train/leagues.h"
#include "tools/train/target.h"

namespace fivefold {

// Games by rule, some of them held out whole: positions of one game are too alike to be split.
class Dataset {
 public:
  // Each path is a game file or a folder of them. Games under a rule that none of the leagues has
  // are left out. Throws InputError.
  explicit Dataset(const std::vector<std::filesystem::path>& paths,
                   const Leagues& leagues = all_leagues());

  const std::vector<LabelledGame>& training(Rule rule) const {
    return parts_[index_of(rule)].training;
  }
  const std::vector<LabelledGame>& held_out(Rule rule) const {
    return parts_[index_of(rule)].held_out;
  }
  std::size_t training_positions() const;

  // Each rule comes up as often as its share of the positions, for a `fraction` from 0 to 1.
  Rule rule_at(double fraction) const;

 private:
  struct Part {
    std::vector<LabelledGame> training;
    std::vector<LabelledGame> held_out;
    std::size_t training_positions = 0;
  };

  void add(LabelledGame game);

  std::array<Part, kRules.size()> parts_;
};

// Throws the InputError that a Dataset would for a missing or damaged file.
void check_game_files(const std::filesystem::path& path);

// Turns games into positions to learn from, with the engine's own board.
class Replayer {
 public:
  // A target is the search's win chance, moved by the share `hindsight` towards the next target,
  // and in the end the result. Hindsight does not reach back past a move that was not the best.
  explicit Replayer(float hindsight) : hindsight_(hindsight) {}

  // Visits the labelled positions that `keep` lets through, except those which the search settles
  // by threats without asking the network.
  void replay(const LineTable& table, const LabelledGame& game, const std::function<bool()>& keep,
              const std::function<void(const Position&, Target)>& visit);

 private:
  Position& empty_position(const LineTable& table, const LabelledGame& game);
  void find_targets(const LabelledGame& game);

  float hindsight_;
  std::array<float, kMaxPlies> targets_{};
  std::optional<Position> position_;
};

}  // namespace fivefold
