// Extends a book by drop-out expansion, after Thomas Lincke: a line is the more important, the
// shorter it is and the less its moves give away. The book itself is all the state there is.
#pragma once

#include <cstdint>
#include <functional>

#include "book/book.h"
#include "eval/nnue.h"
#include "game/game.h"

namespace fivefold {

struct GrowthPlan {
  SharedNnue nnue = built_in_nnue();
  std::uint64_t nodes = 200'000;  // for each search, which adds one move
  int threads = 1;
  std::int64_t searches = 0;  // 0 for no limit
};

struct Growth {
  std::int64_t searches = 0;
  bool is_complete = false;  // the position is proved, or has no line left to extend
};

// Grows the lines after the game's position. Any thread may ask `should_stop`, and `on_search`
// hears of each search once it is in the book.
Growth grow_book(Book& book, const Game& game, const GrowthPlan& plan,
                 const std::function<bool()>& should_stop,
                 const std::function<void(const Growth&)>& on_search);

}  // namespace fivefold
