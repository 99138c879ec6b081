#include "analysis/play_out.h"

#include "game/notation.h"
#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("The better line of a missed win runs to the five", "[analysis]") {
  // The last move misses an open four, a four-three, and White's open four. The opponent has an
  // open three, so no slower win is left.
  const std::string played =
      GENERATE("h8c2i8d2j8e2m13", "h8g8i8o15j8c2k9d2k10e2m13", "a15h8c2i8d2j8e2m13");
  Game game(GENERATE(Rule::freestyle, Rule::renju, Rule::caro), 15, 15);
  game.play_all(parse_moves(played));
  Analyst analyst(built_in_nnue(), std::size_t{1} << 20, 1);
  const Effort effort = {.nodes = 3000};
  std::vector<ReviewedMove> moves = review_game(
      game, analyst, effort, [](std::size_t) {}, game.moves().size() - 1);
  const Variation before = moves.back().best;
  REQUIRE(moves.back().flaw == Flaw::missed_win);

  play_out_missed_wins(game, analyst, effort, moves);
  const Variation& line = moves.back().best;
  CHECK(line.score == before.score);
  CHECK(line.moves[0] == before.moves[0]);
  CHECK(static_cast<int>(line.moves.size()) <= plies_to_five(line.score));
  game.undo();
  const Colour mover = game.to_move();
  game.play_all(line.moves);
  CHECK(game.winner() == mover);
}

}  // namespace fivefold
