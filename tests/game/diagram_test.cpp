#include "game/game.h"
#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("A game goes on from set-up stones with either side", "[game]") {
  Game game(Rule::renju, 15, 15, {parse_moves("a1"), parse_moves("f6g6h6i6"), Colour::white});
  CHECK(game.to_move() == Colour::white);
  CHECK(game.moves().empty());
  game.play_all(parse_moves("a9b9j6"));
  CHECK(game.winner() == Colour::white);
  CHECK(format_moves(game.winning_cells()) == "f6g6h6i6j6");
}

TEST_CASE("Set-up stones that cannot stand are named", "[game]") {
  const auto set_up = [](const char* black, const char* white, Rule rule = Rule::freestyle) {
    return Game(rule, 15, 15, {parse_moves(black), parse_moves(white), Colour::black});
  };
  CHECK_THROWS_WITH(set_up("p1", ""), "the black stone p1 is off the 15x15 board");
  CHECK_THROWS_WITH(set_up("h8", "h8"), "the white stone h8 is on an occupied cell");
  CHECK_THROWS_WITH(set_up("b1c1d1e1f1", ""), "the black stone b1 is in a five already");
  CHECK_FALSE(set_up("b1c1d1e1f1", "a1g1", Rule::caro).is_over());
}

TEST_CASE("Rows count from the bottom on request, in messages too", "[game]") {
  const Notation notation(RowOrigin::bottom, 11);
  CHECK(notation.locate(parse_moves("a1c11")) == std::vector<Cell>{{0, 10}, {2, 0}});
  CHECK(notation.names(parse_moves("a1c11"), " ") == "a11 c1");
  CHECK_THROWS_WITH(
      Game(Rule::caro, 18, 11).play_all(notation.locate(parse_moves("a12")), notation),
      "move 1 (a12) is off the 18x11 board");
}

}  // namespace fivefold
