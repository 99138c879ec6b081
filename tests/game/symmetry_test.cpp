#include "game/symmetry.h"

#include <set>

#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("A square board has eight symmetries, and any other four", "[game]") {
  for (const Board& board : {Board(15, 15), Board(20, 20), Board(7, 9)}) {
    std::set<Cell> images;
    for (const Symmetry symmetry : symmetries_of_grid(board)) {
      const Cell image = symmetry.image_of(cell_at("b1"), board);
      CHECK(board.contains(image));
      images.insert(image);
    }
    CHECK(images.size() == (board.width() == board.height() ? 8 : 4));
  }
}

TEST_CASE("A position keeps the symmetries that its stones have", "[game]") {
  const auto count = [](const Board& board) { return symmetries_of_stones(board).size(); };
  CHECK(count(board_after("h8")) == 8);
  CHECK(count(board_after("h8", 20, 20)) == 2);
  CHECK(count(board_after("h8h9h6")) == 2);
  CHECK(count(board_after("g8h8i8")) == 4);
  CHECK(count(board_after("g8i8")) == 2);  // the colours differ
  CHECK(count(board_after("h8i9j8")) == 1);
  CHECK(count(drawn_board({".#"})) == 1);
}

}  // namespace fivefold
