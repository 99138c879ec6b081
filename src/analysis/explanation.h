// Why a move was wrong. Each part is proved by the solver or checked by the referee.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/analyst.h"
#include "analysis/tactic.h"
#include "solver/solver.h"

namespace fivefold {

// So many times the effort of a search, but enough for a simple proof. The solver has no depth, so
// a limit of depth alone stands for one of nodes.
Limits proving_limits(Effort effort, int factor);

// If this legal move is a four that can be blocked: the game after it, the block and a pass. A win
// of the opponent there shows that the four only puts a threat off.
std::optional<Game> after_four_and_pass(const Game& game, Cell move);

// A win whose proof has passed the checker.
struct ProvedWin {
  WinKind kind = WinKind::fours;
  std::vector<Cell> line;  // the longest resistance
  std::optional<Decider> decider;

  // Nothing without a proof.
  static std::optional<ProvedWin> of(const Solution& solution);

  // Its decider's, if the win starts with that or it is a trap.
  std::optional<Tactic> leading_tactic() const;
};

// What was wrong with the move itself.
enum class Misstep : std::uint8_t {
  none,
  wrong_end,    // it stops an open three, as one of the stops does
  wasted_four,  // it is a four, which `block` answers
};

struct Explanation {
  std::optional<ProvedWin> missed;   // the mover had it, and played something else
  std::optional<ProvedWin> allowed;  // the opponent has it now; looked for only if none was missed
  std::vector<Cell> stops;           // moves that leave the opponent no win of that kind
  Misstep misstep = Misstep::none;
  Cell block;
};

}  // namespace fivefold
