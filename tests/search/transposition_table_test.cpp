#include "search/transposition_table.h"

#include <map>

#include "helpers/catch.h"
#include "support/random.h"

namespace fivefold {

TEST_CASE("The table returns what a map would, or nothing", "[search]") {
  TranspositionTable table;
  std::map<std::uint64_t, TableEntry> stored;
  Random random(5);
  for (int i = 0; i < 6000; ++i) {
    const std::uint64_t key = scramble(random.between(1, 5000));
    stored[key] = {Bound::exact, random.between(-999, 999), random.below(60) * kPly,
                   random.below(kMaxCells)};
    table.store(key, 0, stored[key]);
  }
  std::size_t found = 0;
  for (const auto& [key, entry] : stored) {
    const TableEntry probed = table.probe(key, 0);
    if (probed.bound == Bound::none) continue;
    ++found;
    REQUIRE(std::tie(probed.score, probed.depth, probed.move) ==
            std::tie(entry.score, entry.depth, entry.move));
  }
  CHECK(found > stored.size() / 2);
  table.clear();
  CHECK(table.probe(stored.begin()->first, 0).bound == Bound::none);
}

TEST_CASE("A stored win keeps its distance from its own position", "[search]") {
  TranspositionTable table;
  table.store(1, 4, {Bound::at_least, win_in(9)});
  CHECK(table.probe(1, 2).score == win_in(7));
  table.store(2, 3, {Bound::at_most, loss_in(9)});
  CHECK(table.probe(2, 5).score == loss_in(11));
}

}  // namespace fivefold
