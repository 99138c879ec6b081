#include "engine/engine.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/swap2.h"
#include "game/wins.h"
#include "support/input_error.h"

namespace fivefold {
namespace {

std::unique_ptr<Player> make_player(const Options& options, std::uint64_t seed) {
  if (options.player == PlayerKind::line_score) return make_line_score_player();
  if (options.player == PlayerKind::ray_weight) return make_ray_weight_player();
  return make_strength_player(options.weights, seed);
}

bool last_move_won(const Situation& situation) {
  return !situation.moves.empty() &&
         wins(situation.board, situation.rule, situation.moves.back(), other(situation.to_move));
}

}  // namespace

Engine::Engine(const Options& options, std::uint64_t seed) : random_(seed) {
  set_options(options);
}

void Engine::set_options(const Options& options) {
  if (!player_ || options.player != options_.player) {
    player_ = make_player(options, random_.next());
  }
  player_->configure(options);
  options_ = options;
}

const GameState& Engine::position() const {
  if (!position_) throw InputError("no board yet: send START first");
  return *position_;
}

Report Engine::move_in(GameState position, const MoveRequest& request) {
  if (position.board().count(Stone::none) == 0) {
    throw InputError("no legal move: the board is full");
  }
  Report report = player_->choose(position.situation(options_.rule), limits_for(position, request),
                                  request.stop, request.reporter);
  if (report.best.empty()) {
    throw InputError("no legal move: every empty cell is forbidden or blocked");
  }
  finish_turn(std::move(position), std::span(report.best.front().moves).first(1), request);
  return report;
}

std::vector<Cell> Engine::swap2_in(GameState position, const MoveRequest& request) {
  const Limits limits = limits_for(position, request);
  std::vector<Cell> stones =
      Swap2Chooser(*player_, options_.rule, limits, request.stop, random_).choose(position);
  finish_turn(std::move(position), stones, request);
  return stones;
}

void Engine::ponder(const std::atomic<bool>& stop) {
  if (!options_.pondering || !position_ || stop) return;
  const Situation situation = position_->situation(options_.rule);
  if (last_move_won(situation)) return;
  Limits limits;
  limits.max_depth = options_.max_depth;
  limits.max_nodes = options_.max_node;
  limits.analyse = true;  // our answer to a forced move needs thought as much as any
  limits.pondering = true;
  player_->choose(situation, limits, stop, {});
}

Limits Engine::limits_for(const GameState& position, const MoveRequest& request) const {
  Limits limits;
  limits.start = request.start;
  limits.time = clock_.budget(options_, position.board());
  limits.max_depth = options_.max_depth;
  limits.max_nodes = options_.max_node;
  limits.line_count = request.line_count;
  limits.analyse = request.analyse;
  std::copy_if(barred_.begin(), barred_.end(), std::back_inserter(limits.barred),
               [&](Cell cell) { return position.board().is_empty(cell); });
  return limits;
}

void Engine::finish_turn(GameState position, std::span<const Cell> stones,
                         const MoveRequest& request) {
  for (const Cell cell : stones) position.play(cell);
  position_ = std::move(position);
  clock_.charge(options_, std::chrono::ceil<Milliseconds>(Clock::now() - request.start));
  options_.time_left.reset();
}

}  // namespace fivefold
