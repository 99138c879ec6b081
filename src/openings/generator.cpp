#include "openings/generator.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace fivefold {

OpeningGenerator::OpeningGenerator(const OpeningRecipe& recipe, SharedNnue nnue)
    : recipe_(recipe), searcher_(std::move(nnue)) {
  searcher_.resize_table(std::size_t{1} << 20);
}

std::optional<Opening> OpeningGenerator::next(const Game& start, Random& random) {
  constexpr int kMostCandidates = 5000;
  // A glance rejects most candidates cheaply, but it needs enough nodes to try every first move.
  const std::uint64_t glance = recipe_.nodes / 16 + 3 * start.board().count(Stone::none);
  for (int candidate = 0; candidate < kMostCandidates; ++candidate) {
    const std::optional<Game> game = scattered_stones(start, random);
    if (!game) continue;
    if (glance < recipe_.nodes && !is_balanced(*game, glance, 2 * recipe_.margin)) continue;
    if (is_balanced(*game, recipe_.nodes, recipe_.margin)) return game->moves();
  }
  return std::nullopt;
}

std::vector<Opening> OpeningGenerator::distinct(const Game& start, int count, std::uint64_t seed) {
  constexpr int kMostRepeats = 200;  // in a row
  Random random(seed);
  std::vector<Opening> openings;
  std::set<std::string> seen;
  for (int repeats = 0; static_cast<int>(openings.size()) < count && repeats < kMostRepeats;) {
    const std::optional<Opening> opening = next(start, random);
    if (!opening) break;
    const bool is_new = seen.insert(symmetry_key(*opening, start.board())).second;
    if (is_new) openings.push_back(*opening);
    repeats = is_new ? 0 : repeats + 1;
  }
  return openings;
}

// Nothing if the stones end the game or do not fit.
std::optional<Game> OpeningGenerator::scattered_stones(Game game, Random& random) const {
  const int width = std::min(recipe_.spread, game.board().width());
  const int height = std::min(recipe_.spread, game.board().height());
  const Cell corner = {random.between(0, game.board().width() - width),
                       random.between(0, game.board().height() - height)};
  const int stones = random.between(recipe_.fewest_stones, recipe_.most_stones);
  for (int attempt = 0; attempt < 10 * stones && !game.is_over(); ++attempt) {
    game.play(corner + Cell{random.below(width), random.below(height)});
    if (static_cast<int>(game.moves().size()) == stones && !game.is_over()) return game;
  }
  return std::nullopt;
}

bool OpeningGenerator::is_balanced(const Game& game, std::uint64_t nodes, double margin) {
  Limits limits;
  limits.max_nodes = nodes;
  limits.analyse = true;
  const std::atomic<bool> never = false;
  searcher_.clear();
  const Report report = searcher_.search(situation_of(game), limits, never);
  return !report.best.empty() && std::abs(win_chance(report.best.front().score) - 0.5) <= margin;
}

}  // namespace fivefold
