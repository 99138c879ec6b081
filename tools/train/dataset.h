#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <vector>

#include "tools/train/game_file.h"
#include "tools/train/leagues.h"

namespace fivefold {

// Games that stay in their files. Each costs 24 bytes of memory, and is read when it is asked for.
class GameList {
 public:
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  std::size_t labels() const { return labels_; }

  // Any thread may ask.
  LabelledGame operator[](std::size_t index) const {
    return entries_[index].file->game_at(entries_[index].extent);
  }

  void add(const GameFile& file, GameExtent extent, std::size_t labels) {
    entries_.push_back({&file, extent});
    labels_ += labels;
  }

 private:
  struct Entry {
    const GameFile* file;
    GameExtent extent;
  };

  std::deque<Entry> entries_;
  std::size_t labels_ = 0;
};

// Games by rule, some of them held out whole: positions of one game are too alike to be split.
class Dataset {
 public:
  // Each path is a game file or a folder of them. Games under a rule that none of the leagues has
  // are left out, and a file that comes up twice counts once. Throws InputError.
  explicit Dataset(const std::vector<std::filesystem::path>& paths,
                   const Leagues& leagues = all_leagues());
  Dataset(const Dataset&) = delete;
  Dataset& operator=(const Dataset&) = delete;

  const GameList& training(Rule rule) const { return training_[index_of(rule)]; }
  const GameList& held_out(Rule rule) const { return held_out_[index_of(rule)]; }
  std::size_t training_positions() const;

  // Whether the rule has enough of the labels to keep up with the terms that other rules move.
  bool teaches(Rule rule) const;

  // Each rule comes up as often as its share of the positions, for a `fraction` from 0 to 1.
  Rule rule_at(double fraction) const;

 private:
  void add_file(const std::filesystem::path& path, const Leagues& leagues);

  std::deque<GameFile> files_;  // which the lists point into
  std::size_t game_count_ = 0;
  std::array<GameList, kRules.size()> training_;
  std::array<GameList, kRules.size()> held_out_;
};

// Throws the InputError that a Dataset would for a missing or damaged file.
void check_game_files(const std::filesystem::path& path);

}  // namespace fivefold
