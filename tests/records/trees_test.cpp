#include "game/notation.h"
#include "helpers/catch.h"
#include "records/renlib.h"
#include "records/sgf.h"
#include "support/charset.h"
#include "support/random.h"

namespace fivefold {
namespace {

using namespace std::string_literals;

const std::string kLibraryHeader = "\xffRenLib\xff\x03\x04"s + std::string(10, '\xff');

// As in "h8*:a{good}(i9)(j9)".
std::string outline_of(const MoveNode& node) {
  std::string text = (node.cell == kPass ? "-" : format_cell(node.cell)) + (node.marked ? "*" : "");
  if (!node.label.empty()) text += ":" + node.label;
  if (!node.comment.empty()) text += "{" + node.comment + "}";
  for (const MoveNode& child : node.children) text += "(" + outline_of(child) + ")";
  return text;
}

std::string sgf_outline(const std::string& text) {
  return outline_of(parse_sgf_trees(text).at(0).root);
}

void sprout(MoveNode& node, Random& random, const std::vector<std::string>& words, int depth) {
  const auto word = [&] {
    return random.below(2) == 0 ? "" : words[random.below(static_cast<int>(words.size()))];
  };
  node.marked = random.below(4) == 0;
  node.add_comment(word() + "\n" + word() + "\n" + word());
  for (int x = random.below(3); depth < 6 && x < 15; x += 1 + random.below(12)) {
    node.children.push_back({.cell = {x, depth}, .label = word()});
  }
  for (MoveNode& child : node.children) sprout(child, random, words, depth + 1);
}

}  // namespace

TEST_CASE("A library is read as RenLib writes it", "[records]") {
  const std::string nodes =
      "\x00\x08root\x00\x00"s
      "\x78\x18title\x08one\r\ntwo\x00\x00"s
      "\x68\xc1\x00\x01"
      "a\x00"s
      "\x00\x00"s
      "\x01\x02"s
      "\xef\x49\x00\x01\x08x\x00\x00ok\x00\x00"s;
  CHECK(outline_of(parse_renlib(kLibraryHeader + nodes).root) ==
        "-{root}(h8*{title\none\ntwo}(h7:a)(-(o15:ok{x})))");
  CHECK(outline_of(parse_renlib("\x78\x00\x79\x40"s).root) == "-(h8(i8))");
  CHECK(parse_renlib(kLibraryHeader).root.children.empty());

  for (std::size_t size = 1; size < nodes.size(); ++size) {
    CHECK_THROWS_WITH(parse_renlib(kLibraryHeader + nodes.substr(0, size)),
                      "the file is cut short");
  }
  CHECK_THROWS_WITH(parse_renlib(kLibraryHeader + "\x78\x40\x79\x40"),
                    ContainsSubstring("after its last move"));
  CHECK_THROWS_WITH(parse_renlib(kLibraryHeader + "\x70\x40"), "a move is off the board");
  CHECK_THROWS_WITH(parse_renlib("MZ"), "it is not a RenLib library");
  std::string endless = kLibraryHeader;
  for (int i = 0; i < 2000; ++i) endless += "\x78\x00"s;
  CHECK_THROWS_WITH(parse_renlib(endless), "a line of more than 1024 moves");
}

TEST_CASE("A library's character set is named, never guessed", "[records]") {
  const std::string library = kLibraryHeader + "\x78\x48\xbb\xa8\xd4\xc2\x00\x00"s;
  CHECK(parse_renlib(library, "GBK").root.children.at(0).comment == "花月");
  CHECK_THROWS_AS(parse_renlib(library), UnknownCharset);
  CHECK(format_renlib(parse_renlib(library, "GBK"), "gb2312") == library);
  CHECK_THROWS_WITH(format_renlib(parse_renlib(library, "GBK"), "CP1251"),
                    ContainsSubstring("cannot hold"));
}

TEST_CASE("Trees read back from RenLib and SGF in any character set", "[records]") {
  // In Shift_JIS the second byte of the last two is a backslash.
  const std::vector<std::string> words = {"a", "x]:\\", "(;B[aa])", "花月", "表", "十"};
  Random random(4);
  for (int i = 0; i < 20; ++i) {
    GameTree tree;
    sprout(tree.root, random, words, 2);
    for (const char* const charset : {"", "GBK", "Shift_JIS"}) {
      CHECK(outline_of(parse_renlib(format_renlib(tree, charset), charset).root) ==
            outline_of(tree.root));
    }
    CHECK(sgf_outline(format_sgf(tree)) == outline_of(tree.root));
  }
}

TEST_CASE("Remarks around an SGF game are no games", "[records]") {
  const std::string remark =
      GENERATE("Nice (;-)", "(;-)", "(from the forum [2020])", "(forum [2020])", "so (;)", "ok (;");
  for (const std::string& text : {remark + " see\n(;B[hh])", "(;B[hh])\n" + remark}) {
    CAPTURE(text);
    REQUIRE(parse_sgf(text).size() == 1);
    CHECK(parse_sgf(text)[0].moves.size() == 1);
  }
  CHECK_FALSE(is_sgf("h8 i9 " + remark));
  CHECK(parse_sgf("(;)\n()(SZ[9])").size() == 3);
  CHECK_THROWS_WITH(parse_sgf("(;B[hh])\n(;GM"), ContainsSubstring("ends inside a game"));
}

TEST_CASE("SGF variations are read as other programs write them", "[records]") {
  CHECK(sgf_outline("(;C[root]LB[ii:B][aa:z](;C[ one\r\n]B[hh]TE[1];W[hi]C[12ms];B[])(;B[ii]))") ==
        "-{root}(h8*{one}(h9))(i9:B)(a1:z)");
  CHECK(sgf_outline("(;Black[hh]LB[hh:1];B[ii];W[resign])") == "-(h8:1(-(i9)))");

  const GameTree tree =
      parse_sgf_trees("(;SZ[9]RU[renju]AB[aa][bb];W[cc](;AE[aa];B[dd])(;B[ee]))").at(0);
  CHECK(tree.header.width == 9);
  CHECK(tree.header.rule == Rule::renju);
  CHECK(tree.header.start == Diagram{{{0, 0}, {1, 1}}, {}, Colour::white});
  CHECK(outline_of(tree.root) == "-(c3(e5))");
  CHECK_THAT(tree.header.warnings.at(0), ContainsSubstring("left out"));
  CHECK_THROWS_WITH(sgf_outline("(;B[hh](;W[h9]))"), ContainsSubstring("not a point"));
  CHECK_THROWS_WITH(sgf_outline("(;" + std::string(5000, '(')), ContainsSubstring("nested"));
}

}  // namespace fivefold
