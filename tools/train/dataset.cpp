#include "tools/train/dataset.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "search/vcf.h"
#include "support/input_error.h"
#include "support/random.h"

namespace fivefold {
namespace {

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

bool is_settled_by_threats(Position& position, LabelledMove move) {
  if (faces_four(position) || find_static_win(position)) return true;
  if (move.win_chance() < 1) return false;  // or the search would have found the VCF
  const Limits none;
  const std::atomic<bool> never;
  StopRule rule(none, never);
  NodeCounter counter(rule);
  return static_cast<bool>(find_vcf(position, counter));
}

}  // namespace

Dataset::Dataset(const std::vector<std::filesystem::path>& paths, const Leagues& leagues) {
  for (const std::filesystem::path& path : paths) {
    for (const std::filesystem::path& file : game_files_at(path)) {
      for (LabelledGame& game : read_labelled_games(file)) {
        if (std::ranges::count(leagues, game.rule, &GameKind::rule) > 0) add(std::move(game));
      }
    }
  }
  if (training_positions() == 0) throw InputError("the data holds no labelled position");
}

void Dataset::add(LabelledGame game) {
  if (game.moves.size() > kMaxPlies)
    game.moves.erase(game.moves.begin() + kMaxPlies, game.moves.end());
  const auto labels = std::count_if(game.moves.begin(), game.moves.end(),
                                    [](LabelledMove move) { return move.has_label(); });
  if (labels == 0) return;
  Part& part = parts_[index_of(game.rule)];
  if (is_held_out(game)) return part.held_out.push_back(std::move(game));
  part.training_positions += labels;
  part.training.push_back(std::move(game));
}

std::size_t Dataset::training_positions() const {
  std::size_t count = 0;
  for (const Part& part : parts_) count += part.training_positions;
  return count;
}

Rule Dataset::rule_at(double fraction) const {
  auto position = static_cast<std::size_t>(fraction * static_cast<double>(training_positions()));
  std::size_t part = 0;
  while (position >= parts_[part].training_positions) position -= parts_[part++].training_positions;
  return kRules[part];
}

void check_game_files(const std::filesystem::path& path) {
  for (const std::filesystem::path& file : game_files_at(path)) read_labelled_games(file);
}

Position& Replayer::empty_position(const LineTable& table, const LabelledGame& game) {
  assert(table.rule() == game.rule);
  const auto empty = [&] { return situation_of(Game(game.rule, game.width, game.height)); };
  if (!position_) return position_.emplace(table, empty());
  // Taking the last game back is quicker than setting up an empty board.
  while (position_->ply() > 0) position_->undo();
  if (&position_->table() != &table || position_->width() != game.width ||
      position_->height() != game.height) {
    position_->set_up(table, empty());
  }
  return *position_;
}

void Replayer::replay(const LineTable& table, const LabelledGame& game,
                      const std::function<bool()>& keep,
                      const std::function<void(const Position&, Target)>& visit) {
  Position& position = empty_position(table, game);
  find_targets(game);
  for (const LabelledMove move : game.moves) {
    if (move.has_label() && keep() && !is_settled_by_threats(position, move)) {
      const int ply = position.ply();
      const auto first = std::ranges::lower_bound(game.candidates, ply, {}, &Candidate::ply);
      visit(position,
            {targets_[ply],
             move.best(),
             {first, std::ranges::upper_bound(game.candidates, ply, {}, &Candidate::ply)}});
    }
    position.play(move.played());
  }
}

void Replayer::find_targets(const LabelledGame& game) {
  float for_black = !game.winner ? 0.5F : game.winner == Colour::black ? 1.0F : 0.0F;
  for (auto ply = std::ssize(game.moves) - 1; ply >= 0; --ply) {
    const LabelledMove move = game.moves[ply];
    if (!move.has_label()) continue;
    const auto other_side_if_white = [&](float chance) {
      return ply % 2 == 0 ? chance : 1 - chance;
    };
    const float share = move.played() == move.best() ? hindsight_ : 0;
    targets_[ply] = std::lerp(move.win_chance(), other_side_if_white(for_black), share);
    for_black = other_side_if_white(targets_[ply]);
  }
}

}  // namespace fivefold
