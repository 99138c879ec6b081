#include "game/game.h"

#include "game/notation.h"
#include "game/wins.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("A game ends on a five and resumes after undo", "[game]") {
  Game game(Rule::freestyle, 7, 5);
  game.play_all(parse_moves("a1a2b1b2c1c2d1d2"));
  CHECK(game.play(cell_at("a1")) == Verdict::occupied);
  CHECK(game.play(cell_at("a6")) == Verdict::off_board);
  CHECK(game.play(cell_at("e1")) == Verdict::wins);
  CHECK(game.winner() == Colour::black);
  CHECK(format_moves(winning_run(game.board(), game.rule(), cell_at("e1"), Colour::black)) ==
        "a1b1c1d1e1");
  CHECK_THROWS_WITH(game.play_all(parse_moves("e2")), ContainsSubstring("after the end"));
  game.undo();
  CHECK_FALSE(game.is_over());
}

TEST_CASE("A move that cannot be played is named", "[game]") {
  const auto play = [](std::string_view moves) {
    Game(Rule::renju, 15, 15).play_all(parse_moves(moves));
  };
  CHECK_THROWS_WITH(play("h8h8"), "move 2 (h8) is on an occupied cell");
  CHECK_THROWS_WITH(play("p1"), "move 1 (p1) is off the 15x15 board");
  CHECK_THROWS_WITH(play("h8h9i7i9h10i6i11i12g9"), "move 9 (g9) is forbidden: double three");
  CHECK_THROWS_WITH(play("a1a9c1c9e1e9g1g9d1"), "move 9 (d1) is forbidden: double four");
  CHECK_THROWS_WITH(play("a1a9b1c9c1e9e1g9f1i9d1"), "move 11 (d1) is forbidden: overline");
}

TEST_CASE("Board sides are limited", "[game]") {
  CHECK_THROWS_WITH(Board(4, 15), ContainsSubstring("from 5 to 32"));
  CHECK_THROWS_WITH(Board(15, 33), ContainsSubstring("from 5 to 32"));
}

TEST_CASE("Notation reads as people type it", "[game]") {
  CHECK(parse_moves(" H8, i9;j10 af32") == std::vector<Cell>{{7, 7}, {8, 8}, {9, 9}, {31, 31}});
  CHECK(format_moves(parse_moves("z1aa2"), " ") == "z1 aa2");
  for (const char* bad : {"h", "8", "h0", "h100", "abc1", "h8-i9"}) {
    CHECK_THROWS_WITH(parse_moves(bad), ContainsSubstring("expected a move"));
  }
}

}  // namespace fivefold
