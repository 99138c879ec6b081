// Screening, a factorial experiment: many changes to the search are measured in the same games.
// For each pair of games, each change goes to one side or the other at random. The other changes
// then cancel out, so each is measured as exactly as if it had all the games to itself.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "search/margins.h"
#include "stats/elo.h"

namespace fivefold {

class Screening {
 public:
  struct Change {
    std::size_t parameter;  // its place in a ParameterList
    PairCounts pairs{};     // of the side that had the new value
  };

  // Throws InputError if the two do not differ.
  Screening(const Margins& base, const Margins& changed);

  // The two sides of a pair of games. The same seed must be given to learn().
  std::array<Margins, 2> sides(std::uint64_t seed) const;
  // `half_points` are those of the first side, 0 to 4.
  void learn(std::uint64_t seed, int half_points);

  const std::vector<Change>& changes() const { return changes_; }
  // Such as "tempo 20 for 9".
  std::string describe(const Change& change) const;

 private:
  ParameterList base_;
  ParameterList changed_;
  std::vector<Change> changes_;
};

}  // namespace fivefold
