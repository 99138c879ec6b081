#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/cell.h"

namespace fivefold {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

struct TimeBudget {
  Milliseconds usual{};    // what an ordinary move should take; a hard one gets more
  Milliseconds maximum{};  // never exceeded. When both are equal, all of it is used.
};

// When a search stops and what it looks at. With no limit it runs until it is told to stop.
struct Limits {
  Clock::time_point start = Clock::now();  // when the budget began to run
  std::optional<TimeBudget> time;
  int max_depth = 0;            // 0 for no limit
  std::uint64_t max_nodes = 0;  // 0 for no limit
  // For the solver: it ends once it has proved a five by this ply, or a loss. 0 for no such limit.
  int wanted_plies = 0;

  // The mover plays for a win, and so counts a dead position about this many points worse than a
  // usual one. Below zero it is the opponent who does.
  int contempt = 0;

  int line_count = 1;        // how many of the best moves get a score and a line
  std::vector<Cell> barred;  // not to be played now; they stay legal deeper in the search
  bool analyse = false;      // keep searching a forced move, an empty board or a proven result
  bool pondering = false;    // it may be stopped at once, and the next search have no time at all

  bool is_analysis() const { return analyse || line_count > 1; }
  Milliseconds elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
  }
};

}  // namespace fivefold
