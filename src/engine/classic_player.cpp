// The two players without look-ahead. They are the fixed baselines of every match: do not tune
// them.
#include <algorithm>
#include <optional>
#include <tuple>

#include "engine/player.h"
#include "eval/line_score.h"
#include "eval/ray_weight.h"
#include "game/renju.h"
#include "game/wins.h"

namespace fivefold {
namespace {

using CellValue = int (*)(const Board& board, Cell cell, Colour mover);

int summed_line_scores(const Board& board, Cell cell, Colour mover) {
  return line_score(board, cell, mover) + line_score(board, cell, other(mover));
}

// Doubled, so that the mover's weight can win a tie.
int greater_ray_weight(const Board& board, Cell cell, Colour mover) {
  return std::max(2 * ray_weight(board, cell, mover) + 1,
                  2 * ray_weight(board, cell, other(mover)));
}

class ClassicPlayer : public Player {
 public:
  explicit ClassicPlayer(CellValue value) : value_(value) {}

  Report choose(const Situation& situation, const Limits& limits, const std::atomic<bool>& /*stop*/,
                const Reporter& /*reporter*/) override {
    Report report;
    std::optional<Rank> best;
    // In reading order, so that of equal cells the first is kept.
    for (const Cell cell : situation.board.cells_with(Stone::none)) {
      const Rank rank = rank_of(situation, cell);
      if (best >= rank || is_forbidden(situation.board, situation.rule, cell, situation.to_move) ||
          std::find(limits.barred.begin(), limits.barred.end(), cell) != limits.barred.end()) {
        continue;
      }
      best = rank;
      report.best = {{kDraw, {cell}}};
    }
    return report;
  }

 private:
  using Rank = std::tuple<int, int, int>;  // urgency, value, nearness to the centre

  static int urgency(const Situation& situation, Cell cell) {
    if (wins(situation.board, situation.rule, cell, situation.to_move)) return 2;
    return wins(situation.board, situation.rule, cell, other(situation.to_move)) ? 1 : 0;
  }

  Rank rank_of(const Situation& situation, Cell cell) const {
    const Cell offset = cell - situation.board.centre();
    return {urgency(situation, cell), value_(situation.board, cell, situation.to_move),
            -(offset.x * offset.x + offset.y * offset.y)};
  }

  CellValue value_;
};

}  // namespace

std::unique_ptr<Player> make_line_score_player() {
  return std::make_unique<ClassicPlayer>(summed_line_scores);
}

std::unique_ptr<Player> make_ray_weight_player() {
  return std::make_unique<ClassicPlayer>(greater_ray_weight);
}

}  // namespace fivefold
