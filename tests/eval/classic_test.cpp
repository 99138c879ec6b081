#include <map>

#include "eval/line_score.h"
#include "eval/ray_weight.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

int line_score_at(const Board& board, std::string_view cell, Colour colour = Colour::black) {
  return line_score(board, cell_at(cell), colour);
}

int ray_weight_at(const Board& board, std::string_view cell, Colour colour = Colour::black) {
  return ray_weight(board, cell_at(cell), colour);
}

void shine(const Board& board, Cell stone, Cell step, std::map<Cell, int>& weights) {
  int passed = 0;
  for (int distance = 1; distance <= 3; ++distance) {
    const Cell cell = stone + distance * step;
    if (board.is_empty(cell)) {
      weights[cell] += 1 + passed;
    } else if (board.holds(cell, board.at(stone))) {
      ++passed;
    } else {
      return;
    }
  }
}

// The definition to the letter: outwards from each stone.
std::map<Cell, int> shone_weights(const Board& board, Colour colour) {
  std::map<Cell, int> weights;
  for (const Cell stone : board.cells_with(stone_of(colour))) {
    for (const Cell step : kDirections) {
      shine(board, stone, step, weights);
      shine(board, stone, -1 * step, weights);
    }
  }
  return weights;
}

}  // namespace

TEST_CASE("An empty board scores 10 for each window that fits", "[eval]") {
  const Board small(15, 15);
  CHECK(line_score_at(small, "h8") == 10 * 20);
  CHECK(line_score_at(small, "a1") == 10 * (1 + 1 + 1));  // row, column, one diagonal
  CHECK(line_score_at(small, "h1") == 10 * (5 + 1 + 1 + 1));
  CHECK(line_score_at(small, "b2") == 10 * (2 + 2 + 2));  // the other diagonal has three cells
  CHECK(line_score_at(small, "c3") == 10 * (3 + 3 + 3 + 1));
  CHECK(line_score_at(small, "o15") == 30);

  const Board large(19, 19);
  CHECK(line_score_at(large, "o15") == 200);
  CHECK(line_score_at(large, "s19") == 30);
  CHECK(line_score_at(large, "a19") == 30);
  CHECK(line_score_at(large, "s10") == 80);
}

TEST_CASE("Own stones triple a window and opposing ones void it", "[eval]") {
  const Board one = board_after("h8");
  CHECK(line_score_at(one, "i8") == 4 * 30 + 10 + 150);
  CHECK(line_score_at(one, "i8", Colour::white) == 10 + 150);
  CHECK(line_score_at(one, "l8") == 30 + 3 * 10 + 50 + 40 + 40);

  // Black h8 and i8, White g8: the row windows through j8 start at h, i and j.
  CHECK(line_score_at(board_after("h8g8i8"), "j8") == 90 + 30 + 10 + 150);
}

TEST_CASE("Line scores at the edge and in the corner", "[eval]") {
  const Board corner = drawn_board({". X X X",  //
                                    "O X . .",  //
                                    ". . # ."});
  CHECK(line_score_at(corner, "a1") == 270);  // the diagonal holds a dead stone
  CHECK(line_score_at(corner, "a1", Colour::white) == 30);

  // Black s9 and s11 on the right edge of 19x19: three column windows hold both, two hold one.
  const Board edge = board_after("s9a1s11", 19, 19);
  CHECK(line_score_at(edge, "s10") == 3 * 90 + 2 * 30 + 30);
  CHECK(line_score_at(edge, "s10", Colour::white) == 30);
}

TEST_CASE("Ray weights worked out by hand", "[eval]") {
  const Board three = board_after("g8a1h8a2i8");
  CHECK(ray_weight_at(three, "j8") == 1 + 2 + 3);
  CHECK(ray_weight_at(three, "k8") == 1 + 2);
  CHECK(ray_weight_at(three, "l8") == 1);
  CHECK(ray_weight_at(three, "m8") == 0);
  CHECK(ray_weight_at(three, "h9") == 3);
  CHECK(ray_weight_at(three, "a3", Colour::white) == 1 + 2);

  const Board corner = drawn_board({". X O X",  //
                                    "# X . .",  //
                                    "X . X ."});
  CHECK(ray_weight_at(corner, "a1") == 1 + 0 + (1 + 2));
  CHECK(ray_weight_at(corner, "a1", Colour::white) == 0);

  const Board edge = board_after("s18a1s17a2q17", 19, 19);
  CHECK(ray_weight_at(edge, "s19") == (1 + 2) + 1);
  CHECK(ray_weight_at(edge, "r17") == 1 + 1 + 1);
}

TEST_CASE("Ray weights equal a walk from every stone", "[eval]") {
  Random random(7);
  for (int round = 0; round < 40; ++round) {
    const int side = round % 2 == 0 ? 15 : 19;
    const Board board = crowded_game(Rule::freestyle, side, side, 30, random).board();
    for (const Colour colour : kColours) {
      std::map<Cell, int> weights;
      for (const Cell cell : board.cells_with(Stone::none)) {
        if (const int weight = ray_weight(board, cell, colour)) weights[cell] = weight;
      }
      REQUIRE(weights == shone_weights(board, colour));
    }
  }
}

}  // namespace fivefold
