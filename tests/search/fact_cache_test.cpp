#include "search/fact_cache.h"

#include <future>
#include <map>

#include "helpers/catch.h"
#include "support/random.h"

namespace fivefold {
namespace {

// Facts that carry the number in each of their words.
Facts numbered_facts(int number) {
  Facts facts;
  facts.evaluation = static_cast<std::int16_t>(number);
  facts.moves[2] = {number % kMaxCells, 0};
  facts.moves[7] = {(number * 7 + 3) % kMaxCells, 0};
  return facts;
}

bool is_whole(const Facts& facts) {
  const Facts expected = numbered_facts(facts.evaluation);
  return facts.moves[2].cell() == expected.moves[2].cell() &&
         facts.moves[7].cell() == expected.moves[7].cell();
}

}  // namespace

TEST_CASE("The cache returns what a map would, or nothing", "[search]") {
  FactCache cache;
  std::map<std::uint64_t, int> stored;
  Random random(5);
  for (int number = 0; number < 3000; ++number) {
    const std::uint64_t key = scramble(random.between(1, 2000));
    stored[key] = number;
    cache.store(key, numbered_facts(number));
  }
  std::size_t found = 0;
  for (const auto& [key, number] : stored) {
    const std::optional<Facts> facts = cache.probe(key);
    if (!facts) continue;
    ++found;
    REQUIRE(facts->evaluation == number);
    REQUIRE(is_whole(*facts));
  }
  CHECK(found > stored.size() / 2);
  cache.clear();
  CHECK(std::ranges::none_of(stored, [&](auto entry) { return !!cache.probe(entry.first); }));
}

TEST_CASE("Facts that two threads write at once are never read as a mixture", "[search]") {
  FactCache cache;
  const auto count_mixtures = [&](int seed) {
    Random random(seed);
    int mixtures = 0;
    for (int i = 0; i < 20000; ++i) {
      cache.store(1, numbered_facts(random.below(30000)));
      const std::optional<Facts> facts = cache.probe(1);
      mixtures += facts && !is_whole(*facts) ? 1 : 0;
    }
    return mixtures;
  };
  std::future<int> other = std::async(std::launch::async, count_mixtures, 1);
  CHECK(count_mixtures(2) == 0);
  CHECK(other.get() == 0);
}

}  // namespace fivefold
