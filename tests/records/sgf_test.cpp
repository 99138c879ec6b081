#include "records/sgf.h"

#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/trees.h"
#include "support/text_file.h"

namespace fivefold {

TEST_CASE("An SGF file is written back with every property", "[records]") {
  const std::string text = read_file(test_data("cases/full-header.sgf"), 1000);
  const auto on_one_line = [](std::string sgf) {
    std::erase(sgf, '\n');
    return sgf;
  };
  CHECK(on_one_line(format_sgf(tree_in(text))) == on_one_line(text));
  CHECK(recorded_result(tree_in(text)) == Result{Outcome::black_won, Ending::resignation});
  CHECK(outline_of(trees_of_file(test_data("cases/labels.sgf")).at(0)) ==
        "-(h8(i9(j8[h8:1][i9:2](i8{Black can try A or B}[i7:A][k11:B]))))");
}

TEST_CASE("A soft break is no line end, and a colon in a label is escaped", "[records]") {
  GameTree tree = trees_of_file(test_data("cases/soft-break.sgf")).at(0);
  CHECK(outline_of(tree) == "-(h8{one word}(h7))");
  CHECK(player_name(tree, Colour::black) == "Ann Lee");
  add_label(tree, kRoot, {{0, 0}, "1:2"});
  CHECK_THAT(format_sgf(tree), ContainsSubstring("LB[aa:1\\:2]"));
}

TEST_CASE("Remarks around an SGF game are no games", "[records]") {
  const std::string remark =
      GENERATE("Nice (;-)", "(;-)", "(from the forum [2020])", "(forum [2020])", "so (;)", "ok (;");
  for (const std::string& text : {remark + " see\n(;B[hh])", "(;B[hh])\n" + remark}) {
    CAPTURE(text);
    REQUIRE(games_in(text).size() == 1);
    CHECK(main_moves(tree_in(text)) == "h8");
  }
  CHECK_FALSE(is_sgf("h8 i9 " + remark));
  CHECK(games_in("(;)\n()(SZ[9])").size() == 3);
  CHECK_THROWS_WITH(games_in("(;B[hh])\n(;GM"), ContainsSubstring("ends inside a game"));
}

TEST_CASE("SGF variations are read as other programs write them", "[records]") {
  CHECK(outline_of(tree_in("(;C[root]LB[ii:B](;C[one]B[hh]TE[1];W[hi]C[12ms];B[])(;B[ii]))")) ==
        "-{root}[i9:B](h8*{one}(h9{12ms}(pass)))(i9)");
  CHECK(outline_of(tree_in("(;C[a]B[hh]C[b]W[ii];3 B[jj];4W[kk])")) == "-{a}(h8{b}(i9(j10(k11))))");
  CHECK_THAT(joined(games_in("(;B[hh](;W[ii])(;W[h9]))").at(0).warnings),
             ContainsSubstring("not a point"));
  CHECK_THROWS_WITH(tree_in("(;B[hh](;W[h9]))"), ContainsSubstring("not a point"));
  CHECK_THROWS_WITH(tree_in("(;" + std::string(5000, '(')), ContainsSubstring("nested"));
}

TEST_CASE("Several words in the place of a move are all written back", "[records]") {
  const GameTree tree = tree_in("(;B[hh];W[resign]W[timeout](;B[ii])(;B[1]B[2]))");
  CHECK_THAT(format_sgf(tree), ContainsSubstring("B[1]B[2]"));
  CHECK(tree_in(format_sgf(tree)) == tree);
}

TEST_CASE("A name that starts with a digit is kept whole", "[records]") {
  const GameTree tree = tree_in("(;GM[4]2ndWinner[x];B[hh])");
  CHECK(tree.find(kRoot, "2NDWINNER"));
  CHECK(tree_in(format_sgf(tree)) == tree);
}

TEST_CASE("Empty brackets do not end the main line", "[records]") {
  CHECK_THROWS_WITH(tree_in("(;GM[4];B[hh]();W[h8h9])"),
                    ContainsSubstring("move 2 is not a point"));
}

TEST_CASE("A later size may not change what a capital letter in a point has meant", "[records]") {
  const std::string text = GENERATE("(;SZ[15];B[Fa];SZ[32])", "(;SZ[32];B[Fa];SZ[15])");
  CHECK_THROWS_WITH(tree_in(text), ContainsSubstring("SZ must come before"));
}

TEST_CASE("An SGF file has a limit on its games", "[records][slow]") {
  std::string text;
  for (int i = 0; i <= 1'000'000; ++i) text += "()";
  CHECK_THROWS_WITH(for_each_game(text, {}, [](ReadGame&&) {}),
                    ContainsSubstring("more than 1000000 games"));
}

}  // namespace fivefold
