#include "engine/game_clock.h"

#include <algorithm>

#include "search/pacer.h"

namespace fivefold {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds kDefaultTurn = 2s;
constexpr Milliseconds kUnlimited{2147483647};

// The most that may be used of a hard limit. The rest is for the pipes and a busy scheduler, and
// before the first move for the launch, which the manager counts and the process cannot see.
Milliseconds less_reserve(Milliseconds limit, bool first_move) {
  const Milliseconds reserve = std::min<Milliseconds>(10ms + limit / 16, 300ms);
  const Milliseconds launch = first_move ? std::min<Milliseconds>(limit / 4, 250ms) : 0ms;
  return std::max<Milliseconds>(limit - reserve - launch, 0ms);
}

// Even instant moves cost time, and enough is kept back to fill the board with them.
TimeBudget share_of(Milliseconds left, Milliseconds increment, const Board& board) {
  const int empty_cells = board.count(Stone::none);
  const int stones = board.width() * board.height() - empty_cells;
  const Milliseconds kept = 50ms + empty_cells * 2ms;
  const Milliseconds usable = std::max({left - kept, left / 8, Milliseconds(0)});
  return share_of_clock(usable, increment, stones, Margins());
}

}  // namespace

std::optional<TimeBudget> GameClock::budget(const Options& options, const Board& board) const {
  const std::optional<Milliseconds> left = time_left(options);
  const bool has_clock = left || options.timeout_turn;
  if (!has_clock && (options.max_depth > 0 || options.max_node > 0)) return std::nullopt;

  const Milliseconds turn = has_clock ? options.timeout_turn.value_or(kUnlimited) : kDefaultTurn;
  const Milliseconds cap = less_reserve(std::min(turn, left.value_or(kUnlimited)), !has_moved_);
  if (!left) return TimeBudget{cap, cap};
  const TimeBudget share = share_of(*left, options.time_increment, board);
  return TimeBudget{std::min(share.usual, cap), std::min(share.maximum, cap)};
}

void GameClock::charge(const Options& options, Milliseconds spent) {
  left_ = time_left(options);
  if (left_) *left_ += options.time_increment - spent;
  has_moved_ = true;
}

std::optional<Milliseconds> GameClock::time_left(const Options& options) const {
  if (options.time_left) return *options.time_left < kUnlimited ? options.time_left : std::nullopt;
  if (options.timeout_match == 0ms) return std::nullopt;
  return std::min(left_.value_or(kUnlimited), options.timeout_match);
}

}  // namespace fivefold
