#include "lines/position.h"

#include "game/renju.h"
#include "game/wins.h"
#include "helpers/catch.h"
#include "helpers/random_positions.h"

namespace fivefold {
namespace {

// Black's shape on the * of this top row.
Shape shape_in(Rule rule, const std::string& row) {
  const LineTable table(rule);
  const Position position(table, {drawn_board({row}), rule, Colour::black, {}});
  return shape_along(position.lines(static_cast<int>(row.find('*'))).shapes_of(Colour::black), 0);
}

bool same_state(const Position& a, const Position& b) {
  bool same = a.key() == b.key() && a.empty_cells() == b.empty_cells() && a.stones() == b.stones();
  for (CellId cell = 0; cell < kMaxCells; ++cell) {
    same = same && a.lines(cell).windows == b.lines(cell).windows &&
           a.lines(cell).shapes == b.lines(cell).shapes;
  }
  for (const Colour colour : kColours) {
    for (int threat = 1; threat < kThreatCount; ++threat) {
      same = same && a.cells_making(static_cast<Threat>(threat), colour) ==
                         b.cells_making(static_cast<Threat>(threat), colour);
    }
  }
  return same;
}

bool agrees_with_referee(const Position& position, const Situation& situation) {
  const auto& [board, rule, mover, moves] = situation;
  bool agrees = true;
  for (const Cell cell : board.cells_with(Stone::none)) {
    for (const Colour colour : kColours) {
      agrees = agrees && position.cells_making(Threat::five, colour).contains(id_of(cell)) ==
                             wins(board, rule, cell, colour);
    }
    agrees = agrees && position.is_forbidden(id_of(cell)) == is_forbidden(board, rule, cell, mover);
  }
  return agrees;
}

}  // namespace

TEST_CASE("Shapes follow from each rule's win test", "[lines]") {
  CHECK(shape_in(Rule::freestyle, "..X*X..") == Shape::wide_open_three);
  CHECK(shape_in(Rule::freestyle, ".X.*X.O") == Shape::open_three);
  CHECK(shape_in(Rule::freestyle, "OX*X..") == Shape::three);
  CHECK(shape_in(Rule::freestyle, "OX*X.O") == Shape::dead);
  CHECK(shape_in(Rule::freestyle, "X.X*X.X") == Shape::open_four);
  CHECK(shape_in(Rule::renju, "X.X*X.X") == Shape::foul);
  CHECK(shape_in(Rule::standard, "X.XX*X.") == Shape::four);
  CHECK(shape_in(Rule::caro, "O.XX*X..") == Shape::four);
  CHECK(shape_in(Rule::caro, "..XX*X..") == Shape::open_four);
  CHECK(shape_in(Rule::caro, "OXX*X.O") == Shape::dead);
}

TEST_CASE("After any moves and undos the position equals a recount", "[lines]") {
  const Rule rule = GENERATE(from_range(kRules));
  const LineTable table(rule);
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    Situation situation = random_situation(rule, round % 4 == 0 ? kMaxSide : 12, random);
    Position position(table, situation);
    Position recount(table, situation);
    for (int step = 0; step < 40; ++step) {
      play_or_undo(position, situation, random);
      recount.set_up(table, situation);
      CAPTURE(rule, situation.board);
      REQUIRE(same_state(position, recount));
      REQUIRE(agrees_with_referee(position, situation));
    }
  }
}

TEST_CASE("The fast foul test equals the referee on hard positions", "[lines]") {
  const LineTable table(Rule::renju);
  for (const auto& row : test_data_rows("renju-fouls.txt")) {
    const Situation situation = {board_after(row[0]), Rule::renju, Colour::black, {}};
    CAPTURE(row[0]);
    REQUIRE(agrees_with_referee(Position(table, situation), situation));
  }
}

}  // namespace fivefold
