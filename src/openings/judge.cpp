#include "openings/judge.h"

#include <algorithm>
#include <exception>

#include "game/symmetry.h"
#include "game/wins.h"
#include "openings/shape_twins.h"
#include "search/margins.h"

namespace fivefold {
namespace {

// Unwinds a round from however deep within it a limit was met.
struct OutOfBudget : std::exception {};

}  // namespace

void Judge::deepen(const std::function<void(int level)>& round) {
  try {
    round(level_ = 0);
    // Without this end, rounds that cost no nodes would go on to the greatest depth.
    while (depth_at(level_) < depth_at(level_ + 1) && (level_ == 0 || !is_all_plain_)) {
      is_all_plain_ = true;
      round(++level_);
    }
  } catch (const OutOfBudget&) {
    // The last round that ended stands.
  }
}

Report Judge::report() const {
  return {
      depth_at(level_), std::max(deepest_ply_, depth_at(level_)), nodes_, limits_.elapsed(), {}};
}

// A search takes about twice as long for every ply and a half.
int Judge::depth_at(int level) const {
  const int most = limits_.max_depth == 0 ? kMaxDepthPlies : limits_.max_depth;
  return std::min({1 + 3 * level / 2, most, kMaxDepthPlies});
}

std::span<const Variation> Judge::best_moves(const Situation& situation, int count, int level) {
  Answer& answer = answers_[{situation.moves, level}];
  if (answer.count < count) {
    Limits limits;
    limits.max_depth = depth_at(level);
    limits.analyse = true;
    if (count > 1) limits.barred = with_repeated_twins(situation.board, {});
    // A classic player gives one line however many are asked for.
    std::vector<Variation> lines;
    while (std::ssize(lines) < count) {
      limits.line_count = count - static_cast<int>(lines.size());
      const Report found = search(situation, limits);
      if (found.best.empty()) break;
      for (const Variation& line : found.best) {
        if (std::count(limits.barred.begin(), limits.barred.end(), line.moves[0]) > 0) continue;
        lines.push_back(line);
        if (count == 1) break;
        for (const Cell twin : shape_twins(situation.board, line.moves[0])) {
          limits.barred.push_back(twin);
        }
      }
    }
    answer = {count, std::move(lines)};
  }
  return std::span(answer.lines).first(std::min<std::size_t>(count, answer.lines.size()));
}

Variation Judge::line_after(Situation situation, const Stones& stones, int level) {
  for (const Cell cell : stones) situation.play(cell);
  Variation line = {kDraw, stones};
  if (wins(situation.board, situation.rule, stones.back(), other(situation.to_move))) {
    line.score = loss_in(0);
  } else if (const auto best = best_moves(situation, 1, level); !best.empty()) {
    line.score = best[0].score;
    line.moves.insert(line.moves.end(), best[0].moves.begin(), best[0].moves.end());
  } else if (situation.board.count(Stone::none) > 0) {
    line.score = loss_in(4);  // only forbidden cells are left, which the search counts so too
  }
  for (std::size_t i = 0; i < stones.size(); ++i) line.score = score_before(line.score);
  return line;
}

std::vector<Stones> Judge::best_placements(
    const Situation& situation, const PlacementRequest& request, int count, int level,
    const std::function<Score(const Stones&, int level)>& merit) {
  const auto [known, is_new] = placements_.try_emplace(situation.moves);
  if (is_new) known->second = likely_placements(rated_, situation, request, random_);
  std::vector<std::pair<Score, const Stones*>> field;
  for (const Stones& stones : known->second) field.emplace_back(0, &stones);

  for (int heat = 0; heat <= level; ++heat) {
    constexpr int kMostHalvings = 10;
    const auto width = static_cast<std::size_t>(count) << std::min(level - heat, kMostHalvings);
    field.resize(std::min(field.size(), width));
    for (auto& [score, stones] : field) score = merit(*stones, heat);
    std::stable_sort(field.begin(), field.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
  }
  std::vector<Stones> best;
  best.reserve(field.size());
  for (const auto& [score, stones] : field) best.push_back(*stones);
  return best;
}

Report Judge::search(const Situation& situation, Limits limits) {
  require_budget();
  if (level_ == 0) {
    // Depth 1 never takes so many. The table is sized by this, and should stay small and quick.
    limits.max_nodes = std::uint64_t{1} << 15;
  } else {
    if (limits_.max_nodes != 0) limits.max_nodes = limits_.max_nodes - nodes_;
    if (limits_.time) limits.time = TimeBudget{limits_.time->usual, limits_.time->usual};
    limits.start = limits_.start;
  }
  Report found = search_(situation, limits);
  nodes_ += found.nodes;
  if (found.nodes > 0 || (!found.best.empty() && !is_forced(found.best[0].score)))
    is_all_plain_ = false;
  deepest_ply_ = std::max(deepest_ply_, found.deepest_ply);
  require_budget();
  return found;
}

void Judge::require_budget() const {
  if (level_ == 0) return;
  const bool is_late = limits_.time && Clock::now() >= limits_.start + limits_.time->usual;
  if (stop_ || is_late || (limits_.max_nodes != 0 && nodes_ >= limits_.max_nodes)) {
    throw OutOfBudget();
  }
}

}  // namespace fivefold
