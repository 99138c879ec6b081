// Games in memory, sorted by the positions that they pass through.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "book/entry.h"
#include "book/played_game.h"

namespace fivefold {

class GameBatch {
 public:
  // A game in one position, or under the game's own key the game as a whole.
  struct Visit {
    BookKey key;
    std::uint32_t game;
    bool is_whole_game;
    bool is_last;   // of the game's positions
    std::int8_t x;  // of the move, as BookPosition::to_book() gives it
    std::int8_t y;
  };

  explicit GameBatch(const GameKind& kind) : grid_(kind.width, kind.height) {}

  // False if it is there already.
  bool add(PlayedGame game);

  std::size_t games() const { return games_.size(); }
  std::size_t visit_count() const { return visits_.size(); }

  // In the order of their keys, and then of the games.
  std::span<const Visit> visits();
  const PlayedGame& game_of(const Visit& visit) const { return games_[visit.game]; }

  // Enters the moves of these visits to one position, and counts their games.
  void count(std::span<const Visit> visits, BookEntry& entry) const;

  // What a book of these games would hold.
  BookEntry entry_at(BookKey key);

 private:
  Board grid_;
  std::vector<PlayedGame> games_;
  std::unordered_set<BookKey> game_keys_;
  std::vector<Visit> visits_;
  std::size_t sorted_ = 0;  // so many of the visits
};

}  // namespace fivefold
