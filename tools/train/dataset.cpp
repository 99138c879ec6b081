#include "tools/train/dataset.h"

#include <algorithm>
#include <set>

#include "support/input_error.h"
#include "support/random.h"

namespace fivefold {
namespace {

constexpr std::size_t kMostDatasetGames = 50'000'000;

std::vector<std::filesystem::path> game_files_at(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
    if (entry.path().extension() == kGameFileExtension) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

// Decided by the moves alone, so a game stays held out whatever else is loaded with it.
bool is_held_out(const LabelledGame& game) {
  std::uint64_t hash = 0;
  for (const LabelledMove move : game.moves) hash = scramble(hash + move.played() + 1);
  return hash % 50 == 0;
}

}  // namespace

Dataset::Dataset(const std::vector<std::filesystem::path>& paths, const Leagues& leagues) {
  std::set<std::filesystem::path> seen;
  for (const std::filesystem::path& path : paths) {
    for (const std::filesystem::path& file : game_files_at(path)) {
      if (seen.insert(std::filesystem::weakly_canonical(file)).second) add_file(file, leagues);
    }
  }
  if (training_positions() == 0) {
    throw InputError("the data holds no labelled position of the rules that are to be learned");
  }
}

void Dataset::add_file(const std::filesystem::path& path, const Leagues& leagues) {
  const GameFile& file = files_.emplace_back(path);
  file.for_each_game([&](const LabelledGame& game, GameExtent extent) {
    const auto labels = std::ranges::count_if(game.moves, &LabelledMove::has_label);
    if (labels == 0 || std::ranges::count(leagues, game.rule, &GameKind::rule) == 0) return;
    if (++game_count_ > kMostDatasetGames) throw InputError("the data holds over 50 million games");
    (is_held_out(game) ? held_out_ : training_)[index_of(game.rule)].add(file, extent, labels);
  });
}

std::size_t Dataset::training_positions() const {
  std::size_t count = 0;
  for (const GameList& games : training_) count += games.labels();
  return count;
}

bool Dataset::teaches(Rule rule) const {
  return training(rule).labels() * 50 >= training_positions();
}

Rule Dataset::rule_at(double fraction) const {
  auto position = static_cast<std::size_t>(fraction * static_cast<double>(training_positions()));
  std::size_t rule = 0;
  while (position >= training_[rule].labels()) position -= training_[rule++].labels();
  return kRules[rule];
}

void check_game_files(const std::filesystem::path& path) {
  for (const std::filesystem::path& file : game_files_at(path)) {
    GameFile(file).for_each_game([](const LabelledGame&, GameExtent) {});
  }
}

}  // namespace fivefold
