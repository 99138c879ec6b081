#include "engine/game_state.h"

#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {

TEST_CASE("The number of stones gives the colours", "[engine]") {
  std::vector<Placement> stones = {{cell_at("a1"), Owner::opponent},
                                   {cell_at("b1"), Owner::opponent},
                                   {cell_at("c1"), Owner::opponent},
                                   {cell_at("d1"), Owner::mover}};
  GameState state(15, 15);
  state.set_up(stones);
  CHECK(state.to_move() == Colour::black);
  CHECK(state.board() == drawn_board({"OOOX"}));

  stones.push_back({cell_at("e1"), Owner::dead});
  state.set_up(stones);
  CHECK(state.to_move() == Colour::white);
  CHECK(state.board() == drawn_board({"XXXO#"}));
  CHECK(state.situation(Rule::renju).moves.empty());

  state.play(cell_at("f1"));
  CHECK(state.board() == drawn_board({"XXXO#O"}));
  CHECK(format_moves(state.situation(Rule::renju).moves) == "f1");
}

TEST_CASE("After taking back an odd number of stones the sides have changed", "[engine]") {
  GameState state(15, 15);
  for (const Cell cell : parse_moves("a1b1c1")) state.play(cell);
  state.take_back(cell_at("c1"));
  CHECK(state.to_move() == Colour::black);
  CHECK(format_moves(state.situation(Rule::freestyle).moves) == "a1b1");
}

}  // namespace fivefold
