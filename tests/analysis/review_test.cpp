#include "analysis/review.h"

#include "game/notation.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

std::vector<ReviewedMove> review_of(std::string_view moves, std::uint64_t nodes,
                                    std::size_t first_judged = 0) {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves(moves));
  Analyst analyst(built_in_nnue(), std::size_t{16} << 20, 1);
  std::size_t done = 0;
  std::vector<ReviewedMove> review = review_game(
      game, analyst, {.nodes = nodes}, [&](std::size_t count) { done = count; }, first_judged);
  CHECK(done == game.moves().size());
  return review;
}

}  // namespace

TEST_CASE("Moves before the first to be judged have no flaw", "[analysis]") {
  // Black misses its open four with the seventh move and with the ninth.
  const std::size_t first = GENERATE(0, 6, 7, 9, 50);
  const std::vector<ReviewedMove> moves = review_of("h8a1i8o1j8a15c3o15m3", 500, first);
  REQUIRE(moves.size() == 9);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    CHECK(moves[i].judged == (i >= first));
    CHECK((moves[i].judged || moves[i].flaw == Flaw::none));
  }
  CHECK((moves[6].flaw == Flaw::missed_win) == (first <= 6));
  CHECK((moves[8].flaw == Flaw::missed_win) == (first <= 8));
}

}  // namespace fivefold
