#include "book/game_batch.h"

#include <algorithm>
#include <tuple>

namespace fivefold {

bool GameBatch::add(PlayedGame game) {
  if (!game_keys_.insert(game.key).second) return false;
  const auto number = static_cast<std::uint32_t>(games_.size());
  visits_.push_back({game.key, number, true, false, 0, 0});
  BookPosition position(grid_, game.start);
  for (const Cell move : game.moves) {
    const Cell cell = position.to_book(move);
    visits_.push_back({position.key(), number, false, false, static_cast<std::int8_t>(cell.x),
                       static_cast<std::int8_t>(cell.y)});
    position.play(move);
  }
  visits_.push_back({position.key(), number, false, true, 0, 0});
  games_.push_back(std::move(game));
  return true;
}

std::span<const GameBatch::Visit> GameBatch::visits() {
  const auto is_before = [](const Visit& a, const Visit& b) {
    return std::tie(a.key, a.game) < std::tie(b.key, b.game);
  };
  const auto fresh = visits_.begin() + static_cast<std::ptrdiff_t>(sorted_);
  std::stable_sort(fresh, visits_.end(), is_before);
  std::inplace_merge(visits_.begin(), fresh, visits_.end(), is_before);
  sorted_ = visits_.size();
  return visits_;
}

void GameBatch::count(std::span<const Visit> visits, BookEntry& entry) const {
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const Visit& visit = visits[i];
    Tally& tally = visit.is_last ? entry.ended : entry.move_at({visit.x, visit.y}).played;
    // Two passes bring a position back. The game counts there by how it left for good.
    const bool returns = i + 1 < visits.size() && visits[i + 1].game == visit.game;
    if (!returns) tally.add(game_of(visit).outcome);
  }
}

BookEntry GameBatch::entry_at(BookKey key) {
  const std::span<const Visit> all = visits();
  const auto first =
      std::partition_point(all.begin(), all.end(), [&](const Visit& v) { return v.key < key; });
  const auto end = std::find_if(first, all.end(), [&](const Visit& v) { return v.key != key; });
  BookEntry entry;
  count({first, end}, entry);
  return entry;
}

}  // namespace fivefold
