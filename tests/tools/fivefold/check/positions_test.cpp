#include "tools/fivefold/check/positions.h"

#include "game/renju.h"
#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("The crowded positions are games that can go on, on every board", "[check]") {
  for (int width = kMinSide; width <= kMaxSide; ++width) {
    for (const int height : {width, 5, 8}) {
      CAPTURE(width, height);
      const GameKind kind = {Rule::freestyle, width, height};
      for (const BoardEdge edge : {BoardEdge::top, BoardEdge::bottom}) {
        Game game = kind.new_game();
        game.play_all(crowded_position(kind, edge));
        REQUIRE_FALSE(game.is_over());
        CHECK(game.board().count(Stone::none) <= 4);
        if (edge == BoardEdge::bottom || width != height) continue;
        const Board& board = game.board();
        for (const Cell cell : board.cells_with(Stone::none)) {
          CHECK_FALSE(board.is_empty(cell + Cell{1, 1}));
          CHECK_FALSE(board.is_empty({cell.y, cell.x}));
        }
      }
    }
  }
}

TEST_CASE("Among the overlines Black has a legal move", "[check]") {
  for (int side = 7; side <= kMaxSide; ++side) {
    CAPTURE(side);
    const GameKind kind = {Rule::freestyle, side, side};
    Game game = kind.new_game();
    game.play_all(crowded_overlines(kind));
    REQUIRE_FALSE(game.is_over());
    CHECK(game.to_move() == Colour::black);
    const std::vector<Cell> free = game.board().cells_with(Stone::none);
    CHECK(renju_foul(game.board(), free.front()) == Foul::overline);
    CHECK(renju_foul(game.board(), free.back()) == Foul::none);
  }
}

}  // namespace fivefold
