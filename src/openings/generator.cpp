#include "openings/generator.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <utility>
#include "support/in_order.h"

namespace fivefold {

OpeningGenerator::OpeningGenerator(const OpeningRecipe& recipe, SharedNnue nnue)
    : recipe_(recipe), searcher_(std::move(nnue)) {
  searcher_.resize_table(std::size_t{1} << 20);
}

std::optional<Opening> OpeningGenerator::next(const Game& start, Random& random) {
  constexpr int kMostCandidates = 5000;
  for (int candidate = 0; candidate < kMostCandidates; ++candidate) {
    const std::optional<Game> game = scattered_stones(start, random);
    if (game && is_balanced(*game)) return game->moves();
  }
  return std::nullopt;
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

// The score must stay near even at every depth. That ends most searches at once, and keeps quiet
// positions, which a still deeper search is unlikely to overturn.
bool OpeningGenerator::is_balanced(const Game& game) {
  const auto is_within = [](const Report& report, double margin) {
    return !report.best.empty() && std::abs(win_chance(report.best.front().score) - 0.5) <= margin;
  };
  const double leeway = std::max(recipe_.margin, OpeningRecipe().margin) * 1.6;
  // The network has not learned small boards, so there only the last depth means much.
  const bool is_small = game.board().width() * game.board().height() < 100;
  Limits limits;
  limits.max_nodes = recipe_.nodes;
  limits.analyse = true;
  std::atomic<bool> has_strayed = false;
  searcher_.clear();
  const Report report =
      searcher_.search(situation_of(game), limits, has_strayed, [&](const Report& latest) {
        if (!is_small && !is_within(latest, leeway)) has_strayed = true;
      });
  return !has_strayed && is_within(report, recipe_.margin);
}

std::vector<Opening> distinct_openings(const Game& start, const OpeningRecipe& recipe,
                                       const SharedNnue& nnue, OpeningOrder order,
                                       const std::function<void(const Opening&)>& on_found) {
  constexpr int kMostRepeats = 200;  // in a row
  const auto make_worker = [&] {
    return [&, generator = std::make_shared<OpeningGenerator>(recipe, nnue)](std::int64_t job) {
      Random random(scramble(order.seed) + job);
      return generator->next(start, random);
    };
  };
  std::vector<Opening> openings;
  std::set<std::string> seen;
  int repeats = 0;
  run_in_order(0, INT32_MAX, order.threads, make_worker,
               [&](const std::optional<Opening>& opening) {
                 if (!opening) return false;
                 if (!seen.insert(symmetry_key(*opening, start.board())).second)
                   return ++repeats < kMostRepeats;
                 repeats = 0;
                 openings.push_back(*opening);
                 if (on_found) on_found(*opening);
                 return std::ssize(openings) < order.count;
               });
  return openings;
}

}  // namespace fivefold
