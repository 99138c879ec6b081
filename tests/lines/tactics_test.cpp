#include "lines/tactics.h"

#include <map>

#include "game/notation.h"
#include "game/renju.h"
#include "helpers/brute_force.h"
#include "helpers/catch.h"
#include "helpers/random_positions.h"

namespace fivefold {
namespace {

Replies white_replies(Rule rule, const std::vector<std::string>& rows) {
  const LineTable table(rule);
  return find_replies(Position(table, {drawn_board(rows), rule, Colour::white, {}}));
}

std::string replies_for_white(Rule rule, const std::string& row) {
  std::string names;
  for (const CellId cell : white_replies(rule, {row}).cells) names += format_cell(cell_of(cell));
  return names;
}

void check_left_out_replies(const Situation& situation, const Replies& replies) {
  for (const Cell cell : situation.board.cells_with(Stone::none)) {
    if (replies.cells.contains(id_of(cell))) continue;
    if (is_forbidden(situation.board, situation.rule, cell, situation.to_move)) continue;
    Situation after = situation;
    after.board.set(cell, stone_of(situation.to_move));
    after.to_move = other(situation.to_move);
    CAPTURE(cell);
    REQUIRE(can_force_five(after, static_cast<int>(replies.pressure) - 1));
  }
}

}  // namespace

TEST_CASE("Threes and fours have their known defences", "[lines]") {
  CHECK(replies_for_white(Rule::freestyle, "..XXX..") == "b1f1");
  CHECK(replies_for_white(Rule::freestyle, "..X.XX..") == "b1d1g1");
  CHECK(replies_for_white(Rule::freestyle, "O.XXX..") == "b1f1g1");
  CHECK(replies_for_white(Rule::freestyle, "OXXXX..") == "f1");
  CHECK(replies_for_white(Rule::caro, "OXXXX..") == "f1g1");
  CHECK(replies_for_white(Rule::freestyle, ".XXXX.").empty());
}

TEST_CASE("Closing one caro five does not stop a stone that makes two", "[lines]") {
  const Replies replies = white_replies(Rule::caro, {"O X X X X * .",  //
                                                     ". . . . . X .",  //
                                                     ". . . . . X .",  //
                                                     ". . . . . X .",  //
                                                     ". . . . . X .",  //
                                                     ". . . . . O ."});
  CHECK(replies.cells.contains(id_of(cell_at("f1"))));
  CHECK_FALSE(replies.cells.contains(id_of(cell_at("g1"))));
}

TEST_CASE("A three whose open four would be a double three forces nothing", "[lines]") {
  const std::vector<std::string> rows = {". . . . . . . .",  //
                                         ". X . . . . . .",  //
                                         ". . X . . . . .",  //
                                         ". . X * X X . .",  //
                                         ". . . X . . . .",  //
                                         ". . . X . . . ."};
  CHECK(white_replies(Rule::standard, rows).pressure == Pressure::open_three);
  CHECK(white_replies(Rule::renju, rows).pressure == Pressure::none);
}

TEST_CASE("In caro a four-three is also stopped by closing one end of its four", "[lines]") {
  // After b3 and Black's e3, h3 closes the other end and is a four itself.
  const std::vector<std::string> rows = {". . . . . . . . .",  //
                                         ". . . . . . . . .",  //
                                         ". . X X * . X . .",  //
                                         ". . . . X . . O .",  //
                                         ". . . . X . . O .",  //
                                         ". . . . . . . O .",  //
                                         ". . . . . . . X ."};
  for (const Rule rule : {Rule::caro, Rule::freestyle}) {
    const Replies replies = white_replies(rule, rows);
    CHECK(replies.pressure == Pressure::four_three);
    CHECK(replies.cells.contains(id_of(cell_at("b3"))) == (rule == Rule::caro));
  }
}

TEST_CASE("Every static win is real", "[lines][slow]") {
  const Rule rule = GENERATE(from_range(kRules));
  const LineTable table(rule);
  Random random(2);
  std::map<int, int> checked;
  while (checked[1] < 150 || checked[3] < 150 || checked[5] < 150) {
    const Situation situation = random_situation(rule, 10, random);
    const StaticWin win = find_static_win(Position(table, situation));
    if (!win || ++checked[win.plies] > 150) continue;
    CAPTURE(rule, situation.board, situation.to_move, cell_of(win.move));
    REQUIRE(forces_five(situation, cell_of(win.move), win.plies));
  }
}

TEST_CASE("Black's four-three wins in renju unless its three leads only to fouls", "[lines]") {
  const LineTable table(Rule::renju);
  std::vector<std::string> rows = {". . . . . . . . .",  //
                                   ". . . . . . . . .",  //
                                   "O X X X * . . . .",  //
                                   ". . . . X . . . .",  //
                                   ". . . . X . . . .",  //
                                   ". . . . . . . . .",  //
                                   ". . . . . . . . .",  //
                                   ". . . . . . . . ."};
  const auto wins = [&] {
    return find_static_win(Position(table, {drawn_board(rows), Rule::renju, Colour::black, {}}));
  };
  CHECK(wins().move == id_of(cell_at("e3")));
  CHECK(white_replies(Rule::renju, rows).pressure == Pressure::four_three);

  // Now e2 and e6 would each make two fours.
  rows[1] = rows[5] = ". . . . . X X X O";
  CHECK(wins().move != id_of(cell_at("e3")));
}

TEST_CASE("Black's four-threes in renju agree with brute force", "[lines][slow]") {
  const LineTable table(Rule::renju);
  Random random(6);
  for (int wins = 0, defences = 0; wins < 300 || defences < 20;) {
    Situation situation = random_situation(Rule::renju, 10, random);
    situation.to_move = Colour::black;
    const StaticWin win = find_static_win(Position(table, situation));
    if (win.plies != 5) continue;
    ++wins;
    CAPTURE(situation.board, cell_of(win.move));
    REQUIRE(forces_five(situation, cell_of(win.move), win.plies));

    situation.to_move = Colour::white;
    const Position position(table, situation);
    const Replies replies = find_replies(position);
    if (find_static_win(position) || replies.pressure != Pressure::four_three) continue;
    if (defences++ < 20) check_left_out_replies(situation, replies);
  }
}

TEST_CASE("Every reply left out really loses", "[lines][slow]") {
  const Rule rule = GENERATE(from_range(kRules));
  const LineTable table(rule);
  Random random(3);
  std::map<Pressure, int> wanted = {
      {Pressure::four, 150}, {Pressure::open_three, 150}, {Pressure::four_three, 20}};
  for (int left = 320; left > 0;) {
    const Situation situation = random_situation(rule, 9, random);
    const Position position(table, situation);
    if (find_static_win(position)) continue;
    const Replies replies = find_replies(position);
    if (wanted[replies.pressure]-- <= 0) continue;
    --left;
    CAPTURE(rule, situation.board, situation.to_move);
    check_left_out_replies(situation, replies);
  }
}

}  // namespace fivefold
