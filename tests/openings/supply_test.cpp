#include "openings/supply.h"

#include <set>

#include "helpers/catch.h"

namespace fivefold {
namespace {

std::vector<Opening> first_rounds(OpeningSupply& supply, int count) {
  std::vector<Opening> openings;
  for (int round = 0; round < count; ++round) {
    while (!supply.has(round)) supply.extend();
    openings.push_back(supply.of_round(round));
  }
  return openings;
}

}  // namespace

TEST_CASE("Further openings are playable and unlike each other, even on a small board",
          "[openings][slow]") {
  const Game start = GENERATE(Game(Rule::renju, 15, 15), Game(Rule::freestyle, 5, 5));
  OpeningSupply supply(start, {{{2, 2}}}, 1);
  std::set<std::string> keys;
  for (const Opening& opening : first_rounds(supply, 150)) {
    Game game = start;
    game.play_all(opening);
    CHECK_FALSE(game.is_over());
    keys.insert(symmetry_key(opening, start.board()));
  }
  CHECK(keys.size() == 150);
}

TEST_CASE("Recalled openings stand, and change none of the others", "[openings]") {
  const Game start(Rule::standard, 15, 15);
  const std::vector<Opening> list = {{{7, 7}}, {{3, 3}}};
  OpeningSupply whole(start, list, 1);
  std::vector<Opening> expected = first_rounds(whole, 12);

  OpeningSupply resumed(start, list, 1);
  expected[7] = {{1, 1}};
  for (const int round : {7, 0, 3, 4}) resumed.recall(round, expected[round]);
  CHECK(first_rounds(resumed, 12) == expected);

  OpeningSupply other(start, list, 2);
  CHECK(first_rounds(other, 3).back() != expected[2]);
  OpeningSupply unseeded(start, list, std::nullopt);
  CHECK(first_rounds(unseeded, 3).back() == list[0]);
}

TEST_CASE("An opening that the match has had is not supplied again", "[openings]") {
  const Game start(Rule::freestyle, 15, 15);
  OpeningSupply first(start, {{{7, 7}}}, 1);
  Opening mirrored = first_rounds(first, 2).back();
  for (Cell& cell : mirrored) cell.x = 14 - cell.x;
  OpeningSupply second(start, {mirrored}, 1);
  CHECK(symmetry_key(first_rounds(second, 2).back(), start.board()) !=
        symmetry_key(mirrored, start.board()));
}

}  // namespace fivefold
