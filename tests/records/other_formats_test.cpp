// What people bring from other programs and servers.
#include <sstream>

#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/trees.h"
#include "records/position_reader.h"
#include "records/sgf.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

using namespace std::string_literals;

std::string case_bytes(const std::string& name) {
  return read_file(test_data("cases/" + name), 1 << 16);
}

LoadedGame case_game(const std::string& name, RowOrigin rows = RowOrigin::top) {
  PositionRequest request;
  request.name = name;
  request.rows = rows;
  request.charset = name.starts_with("contest") ? "GBK" : "";
  return read_position(case_bytes(name), request);
}

std::string move_names(const LoadedGame& loaded) {
  return loaded.notation.names(loaded.game.moves());
}

}  // namespace

TEST_CASE("Each format gives its moves, and says which rule it assumes", "[records]") {
  const auto [name, moves, rule] = GENERATE(table<std::string, std::string, std::string>(
      {{"position.sav", "h8h7i7", "freestyle"},
       {"position.pos", "h8h7i7", "freestyle"},
       {"gbk-comment.lib", "h8h7", "renju"},
       {"playok-renju.txt", "h8i9j8i8g9i10i11", "renju"},
       {"keyed-link.txt", "h8h9i9", "freestyle"},
       {"hash-first-line.txt", "j10g7", "freestyle"},
       {"labels.sgf", "h8i9j8i8", "freestyle"}}));
  const LoadedGame loaded = case_game(name);
  CHECK(move_names(loaded) == moves);
  CHECK(loaded.is_rule_assumed);
  CHECK_THAT(joined(loaded.warnings),
             ContainsSubstring("read as " + rule + "; --rule sets another"));
  CHECK(main_moves(tree_in(case_bytes(name))) == moves);  // without its name
}

TEST_CASE("A server's SGF has its rule in its name, and its swap and offers are known",
          "[records]") {
  const LoadedGame loaded = case_game("server-game.sgf");
  CHECK(loaded.game.judge(cell_at("g8")) == Verdict::forbidden);
  CHECK(loaded.warnings.empty());
  CHECK_THAT(format_sgf(loaded.tree), ContainsSubstring("GM[5]SW[NO]5A[ig]"));
}

TEST_CASE("A game may pass, and may be lost by a foul", "[records]") {
  CHECK(move_names(case_game("pass-in-line.sgf")) == "h8h7i7passg9j6");
  const LoadedGame lost = case_game("lost-by-foul.sgf");
  CHECK(move_names(lost) == "h8a1h9o1f10a15g10o15h10");
  CHECK(lost.game.result() == Result{Outcome::white_won, Ending::foul});
}

TEST_CASE("PlayOK's offered fifth moves become labels, however many they are", "[records]") {
  CHECK_THAT(outline_of(case_game("playok-renju.txt").tree), ContainsSubstring("(g9[i7:A](i10"));
  const GameTree tree = tree_in(
      "[Black \"Ann\"]\n[Result \"1-0\"]\n"
      "1. h8 -- 2. i9 -- 3. j8 white 4. -- i8 5. a1 -- 6. a2 -- 7. a3 -- 8. a4 a2 "
      "9. -- i10 10. i11 i12");
  CHECK(outline_of(tree) == "-(h8(i9(j8(i8(a2[a1:A][a3:A][a4:A](i10(i11(i12))))))))");
  CHECK(player_name(tree, Colour::black) == "Ann");
  CHECK(tree.find(kRoot, "XR") == "result=1-0");
  CHECK_THROWS_WITH(read_position("h8 i9 j8 i8 i7 g9 g9", {}), ContainsSubstring("occupied"));
}

TEST_CASE("The contest's record has rows from the bottom, names and a result", "[records]") {
  const LoadedGame loaded = case_game("contest-record.txt", RowOrigin::bottom);
  CHECK(move_names(loaded) == "h8i9j8i8");
  CHECK_THAT(format_sgf(loaded.tree),
             ContainsSubstring("PB[Ann]PW[Bob]RE[B+]DT[2026.01.01]EV[Club]"));
  CHECK(games_in("{[C5][a];B(H,8)MARK[1];}\n{[C5];b( a , 1 )}").size() == 2);
}

TEST_CASE("A database joins its tables, and a bad game costs no other", "[records]") {
  const LoadedGame loaded = case_game("one-game.rif", RowOrigin::bottom);
  CHECK(move_names(loaded) == "h8i9j8i8g9i10");
  CHECK(loaded.recorded.outcome == Outcome::draw);

  const std::vector<ReadGame> games =
      games_in(read_file(test_data("../fuzz/seeds/rif/database.rif"), 1 << 16));
  REQUIRE(games.size() == 3);
  CHECK(format_sgf(games[0].tree) ==
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]GN[1]RU[Soosyrv-8]EV[Spring Cup]RO[2]DT[2024-05-18]"
        "PB[Ann Tõnu & Co]PW[Bob > \"B\"]BT[Estonia]RE[B+]ON[Kosei]SW[R]XR[btime=61]"
        "GC[a <sharp> game]\n;B[hh];W[ig];B[jh];W[ih];B[gg]LB[ii:A];W[if])\n");
  CHECK(games[1].likely_rule == Rule::standard);
  CHECK(outline_of(games[1].tree) == "-{h8 z9}");
  CHECK_THAT(joined(games[1].warnings), ContainsSubstring("id '2'"));
}

TEST_CASE("A database is read as a stream, wherever its blocks end", "[records]") {
  std::string text = "<?xml version='1.0' encoding='GBK'?><database><player id='1' name='\xd5\\'/>";
  for (int i = 0; i < 3000; ++i) {
    text += "<!--" + std::string(i % 61, '>') + "--><game black='1'><move>h8 i9</move></game>";
  }
  std::istringstream in(text + "</database>");
  int games = 0;
  for_each_game(in, {}, [&](ReadGame&& game) {
    if (++games == 1) CHECK(in.tellg() < 100'000);
    REQUIRE(player_name(game.tree, Colour::black) + main_moves(game.tree) == "誠h8i7");
  });
  CHECK(games == 3000);
}

TEST_CASE("Boards drawn in text and lists of each colour's stones are diagrams", "[records]") {
  const Game drawn = case_game("drawn-board.txt").game;
  CHECK(drawn.board().width() == 7);
  CHECK(drawn.start() == Diagram{parse_moves("c4d4e4"), parse_moves("c3d3"), Colour::white});
  CHECK(main_line(tree_in("+-----------+\n|x . . . .|\n|.....|\n|.....|\n|.....|\n|. . . . o|\n"
                          "+-----------+\nWhite to play"))
            .start == Diagram{parse_moves("a1"), parse_moves("e5"), Colour::white});
  CHECK_THAT(
      joined(games_in("1 .7... 1\n2 ..... 2\n3 ..... 3\n4 ..... 4\n5 ..... 5").at(0).warnings),
      ContainsSubstring("read as empty cells"));
  CHECK(case_game("stones-by-colour.txt").game.start() ==
        Diagram{parse_moves("h8i8j8"), parse_moves("a1h9i9"), Colour::black});
}

TEST_CASE("A file that is damaged, too large or no game is refused with the cause", "[records]") {
  const std::string rows = ". . . . .\n. . . . .\n. . . . .\n. . . . .\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"\x89PNG\r\n\x1a\n\0\0\0\rIHDR(;B[aa])"s, "it is no game; Fivefold reads SGF"},
      {"%PDF-1.7\n", "it is no game"},
      {"<html><body>h8</body></html>", "it is no game"},
      {"15\n15\n2\n7 7\n", "announces 2 moves"},
      {"15\n15\n1\n15 0\n", "move 1 is off the board"},
      {"15\n15\n0\n" + std::string(1 << 20, ' '), "1048576 bytes for a sav file"},
      {"\x02\x70\x70", "move 2 is on an occupied cell"},
      {"{[C6][a][b];B(J,10)}", "five in a row is C5"},
      {"{[C5];B(H,16)}", "at 'B(H,16)}'"},
      {"{[C5];B(H,8)", "ends inside a game"},
      {"{[C5]" + std::string(16 << 20, ' '), "16777216 bytes"},
      {"<database><games><game id='1'/>", "cut short"},
      {"<game id='1'><move>h8", "ends inside a game"},
      {"<game id=1>", "expected an attribute"},
      {"<database></database>", "no game in it"},
      {"<game id='" + std::string(2 << 20, 'a') + "'/>", "1048576 bytes for a tag"},
      {rows + ". . X . . .\n", "row 5 of the drawn board has 6 cells, not 5"},
      {rows + ". ● ● . .\n", "lost their colours"},
      {"a1 a2 a3 / b1", "do not show who moves"}};
  for (const auto& [text, cause] : cases) {
    CHECK_THROWS_WITH(games_in(text), ContainsSubstring(cause));
  }
}

}  // namespace fivefold
