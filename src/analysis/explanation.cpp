#include "analysis/explanation.h"

#include <algorithm>

namespace fivefold {

Limits proving_limits(Effort effort, int factor) {
  constexpr std::uint64_t kLeastNodes = 50'000;
  constexpr std::int64_t kLeastMs = 100;
  if (effort.nodes != 0 || (effort.depth != 0 && effort.time_ms == 0)) {
    effort.nodes = factor * std::max(effort.nodes, kLeastNodes);
  }
  if (effort.time_ms != 0) effort.time_ms = factor * std::max(effort.time_ms, kLeastMs);
  return effort.limits();
}

std::optional<Game> after_four_and_pass(const Game& game, Cell move) {
  const std::vector<Cell> fives = fives_prepared_by(game, move);
  if (fives.size() != 1) return std::nullopt;
  Game after = game;
  for (const Cell cell : {move, fives[0]}) {
    if (after.judge(cell) != Verdict::legal) return std::nullopt;
    after.play(cell);
    if (after.is_over()) return std::nullopt;
  }
  after.replay({kPass});
  return after.is_over() ? std::nullopt : std::optional(after);
}

std::optional<ProvedWin> ProvedWin::of(const Solution& solution) {
  if (!solution.proof) return std::nullopt;
  const std::vector<Cell>& line = solution.checked.line;
  return ProvedWin{solution.kind, line, find_decider(solution.proof->game, line)};
}

std::optional<Tactic> ProvedWin::leading_tactic() const {
  if (!decider || (decider->move != line[0] && decider->tactic != Tactic::forbidden_block)) {
    return std::nullopt;
  }
  return decider->tactic;
}

}  // namespace fivefold
