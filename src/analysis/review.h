// Judges every move of a game.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "analysis/analyst.h"
#include "analysis/explanation.h"

namespace fivefold {

enum class Flaw : std::uint8_t { none, mistake, blunder, missed_win };

// Scores are from the side of the player who moved.
struct ReviewedMove {
  Cell cell;
  Score score = kDraw;
  Variation best;
  Flaw flaw = Flaw::none;
  // False for a move before the first to be judged, and for a pass. It was not searched: it has no
  // flaw, `best` is the move itself, and both scores are kDraw and mean nothing.
  bool judged = true;
  Explanation explanation{};  // of a flaw, once explain_flaws() has run
};

// From the scores of the best move and of another that was played.
Flaw judge_move(Score best, Score played);

// One element for each move of the game. `first_judged` is an index, so it is also the number of
// opening moves that are left unjudged; it may lie beyond the end. `progress` hears how many moves
// are done, the unjudged ones included.
std::vector<ReviewedMove> review_game(const Game& game, Analyst& analyst, Effort effort,
                                      const std::function<void(std::size_t)>& progress,
                                      std::size_t first_judged = 0);

// Leaves the other side's moves unjudged.
void judge_only(Colour player, const Game& game, std::vector<ReviewedMove>& moves);

// Its index among the moves.
std::optional<std::size_t> first_missed_win(const std::vector<ReviewedMove>& moves);

}  // namespace fivefold
