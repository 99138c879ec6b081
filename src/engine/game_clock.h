// Turns a manager's time limits into a budget for one move, keeping back enough never to be late.
#pragma once

#include <optional>

#include "engine/options.h"
#include "game/board.h"
#include "search/limits.h"

namespace fivefold {

class GameClock {
 public:
  void new_game() { left_.reset(); }

  // Nothing if only the depth or node limit is to end the search.
  std::optional<TimeBudget> budget(const Options& options, const Board& board) const;

  // Books a move's time, for managers that do not announce time_left before every move.
  void charge(const Options& options, Milliseconds spent);

 private:
  std::optional<Milliseconds> time_left(const Options& options) const;

  std::optional<Milliseconds> left_;  // by our own count
  bool has_moved_ = false;            // since the process began
};

}  // namespace fivefold
