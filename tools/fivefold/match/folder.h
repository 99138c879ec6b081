// The folder of a match. match.json and games.jsonl are its record; all else is made from them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "system/file_lock.h"
#include "system/output_file.h"
#include "tools/fivefold/match/standings.h"

namespace fivefold {

bool holds_a_match(const std::filesystem::path& path);

// Throws InputError if a match there could overwrite anything.
void require_unused_folder(const std::filesystem::path& path);

// Creates the folder if need be, and keeps other runners out of it. Throws if one is at work there.
std::unique_ptr<FileLock> lock_folder(const std::filesystem::path& path);

// Throws InputError.
MatchSettings read_match_settings(const std::filesystem::path& path);

class MatchFolder {
 public:
  enum class Access : std::uint8_t { read, write };

  // Reads the games that are there, or throws InputError naming the line. A last line that was cut
  // short is left out. For writing, the caller holds its lock, and it is repaired and given these
  // settings.
  MatchFolder(std::filesystem::path path, MatchSettings settings, Access access);

  const std::filesystem::path& path() const { return path_; }
  const MatchSettings& settings() const { return settings_; }
  const Standings& standings() const { return standings_; }

  // Once this returns, the game survives a kill.
  void add(const GameResult& result);

  // In the order of their numbers, and one at a time so that memory stays flat.
  void for_each_game(const std::function<void(const GameResult&)>& visit) const;

 private:
  bool read_journal();
  void count(const GameResult& result);
  void write_psq(const GameResult& result) const;

  std::filesystem::path path_;
  MatchSettings settings_;
  Standings standings_;
  std::optional<OutputFile> journal_;
  std::uint64_t journal_size_ = 0;
  std::vector<std::uint64_t> offsets_;  // of the games' lines, by number
};

}  // namespace fivefold
