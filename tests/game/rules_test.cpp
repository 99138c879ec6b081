#include "game/notation.h"
#include "game/renju.h"
#include "game/wins.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

// The numbers of the rules under which a stone on the * of this top row wins.
std::string rules_won(const std::string& row, Colour colour = Colour::black) {
  const Cell cell = {static_cast<int>(row.find('*')), 0};
  std::string numbers;
  for (const Rule rule : kRules) {
    if (wins(drawn_board({row}), rule, cell, colour)) numbers += std::to_string(rule_number(rule));
  }
  return numbers;
}

Foul foul_at(std::string_view cell, const std::vector<std::string>& rows) {
  return renju_foul(drawn_board(rows), cell_at(cell));
}

}  // namespace

TEST_CASE("Each rule wins with its own runs", "[game]") {
  CHECK(rules_won(".XX*X.").empty());
  CHECK(rules_won(".XX*XX.") == "01489");
  CHECK(rules_won(".XX*XXX.") == "08");
  CHECK(rules_won(".OO*OOO.", Colour::white) == "048");
  CHECK(rules_won("OXX*XXO") == "014");
  CHECK(rules_won("OXX*XXXO") == "08");
}

TEST_CASE("The edge, a gap or a dead stone closes no caro run", "[game]") {
  CHECK(rules_won("XX*XXO") == "01489");
  CHECK(rules_won("O.XX*XXO") == "01489");
  CHECK(rules_won("#XX*XXO") == "01489");
  CHECK(rules_won(".X#*XXX.").empty());
}

TEST_CASE("Renju fouls on one line", "[game]") {
  CHECK(foul_at("d1", {".XX*XXX."}) == Foul::overline);
  CHECK(foul_at("d1", {"X.X*X.X"}) == Foul::double_four);
  CHECK(foul_at("d1", {"XX.*X.XX"}) == Foul::double_four);
  CHECK(foul_at("e1", {"XXX.*.XXX"}) == Foul::double_four);
  CHECK(foul_at("d1", {".XX*X."}) == Foul::none);
}

TEST_CASE("A five overrides an overline", "[game]") {
  CHECK(foul_at("c1", {"X X * X X X",  //
                       ". . X . . .",  //
                       ". . X . . .",  //
                       ". . X . . .",  //
                       ". . X . . ."}) == Foul::none);
}

TEST_CASE("Only real threes make a double three", "[game]") {
  std::vector<std::string> rows = {". . . . . . .",  //
                                   ". . . X . . .",  //
                                   ". . X * X . .",  //
                                   ". . . X . . ."};
  CHECK(foul_at("d3", rows) == Foul::double_three);
  rows[2] = "O . X * X . O";
  CHECK(foul_at("d3", rows) == Foul::none);
}

TEST_CASE("Forbidden cells equal the official judge's", "[game]") {
  const auto rows = test_data_rows("renju-fouls.txt");
  REQUIRE(rows.size() == 400);
  for (const auto& row : rows) {
    const Board board = board_after(row[0]);
    std::vector<Cell> forbidden = board.cells_with(Stone::none);
    std::erase_if(forbidden, [&](Cell cell) { return renju_foul(board, cell) == Foul::none; });
    CHECK_THAT(forbidden,
               Catch::Matchers::UnorderedEquals(parse_moves(row[1] == "-" ? "" : row[1])));
  }
}

TEST_CASE("Rules are read by name or number", "[game]") {
  CHECK(parse_rule("Caro-Overline") == Rule::caro_overline);
  CHECK(parse_rule("9") == Rule::caro);
  CHECK_THROWS_WITH(parse_rule("go"), ContainsSubstring("unknown rule 'go'"));
}

}  // namespace fivefold
