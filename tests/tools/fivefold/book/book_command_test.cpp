#include <chrono>
#include <thread>

#include "book/lines.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/programs.h"
#include "helpers/scratch.h"
#include "helpers/trees.h"
#include "records/renlib.h"
#include "support/random.h"
#include "tools/fivefold/analyse/command.h"
#include "tools/fivefold/book/command.h"

namespace fivefold {
namespace {

constexpr const char* kStudy = "(;RU[renju];B[hh]LB[hi:甲](;W[hi]HO[1]C[花月\n表];B[ii])(;W[ii]))";

Json book_json(Arguments arguments) {
  arguments.emplace_back("--json");
  const CommandResult result = run_command(run_book, arguments);
  CAPTURE(result.err);
  REQUIRE(result.status == 0);
  return Json::parse(result.out);
}

std::string book_refusal(const Arguments& arguments) {
  const CommandResult result = run_command(run_book, arguments);
  CHECK(result.status == 2);
  return result.err;
}

// A stone on each of the next rows, in every way.
void fan_out(GameTree& tree, NodeId node, int row, int rows, int width) {
  for (int x = 0; row < rows && x < width; ++x) {
    const Move move = {kColours[row % 2], {x + row % 2, row}};
    fan_out(tree, tree.add_child(node, move), row + 1, rows, width);
  }
}

}  // namespace

TEST_CASE("A study goes through a book and a library of any character set unchanged",
          "[book_command]") {
  const std::string charset = GENERATE("GBK", "Shift_JIS", "UTF-8");
  const Scratch scratch;
  CHECK(book_json({"import", scratch.path("a"), scratch.write("in.sgf", kStudy)})
            .at("added")
            .integer() == 5);
  book_json({"export", scratch.path("a"), scratch.path("a.LIB"), "--charset", charset});
  if (charset != "UTF-8")
    CHECK_THAT(book_refusal({"import", scratch.path("b"), scratch.path("a.LIB")}),
               ContainsSubstring("--charset"));
  CHECK(book_json({"import", scratch.path("b"), scratch.path("a.LIB"), "--charset", charset})
            .at("rule")
            .text() == "renju");
  book_json({"export", scratch.path("b"), scratch.path("b.sgf")});
  CHECK(outline_of(tree_in(scratch.read("b.sgf"))) == outline_of(tree_in(kStudy)));
  CHECK(book_json({"import", scratch.path("b"), scratch.path("a")}).at("added").integer() == 0);

  const Json shown = book_json({"show", scratch.path("b"), "h8", "--rows", "bottom", "--distinct"});
  CHECK(shown.at("positions").integer() == 5);
  REQUIRE(shown.at("lines").items().size() == 2);
  CHECK(shown.at("lines").items()[0].dump() ==
        R"({"move":"h7","label":"甲","score":null,"forced_in":null,"win_chance":null,"depth":null,)"
        R"("mark":"*","comment":"花月\u000a表","line":["h7","i7"],)"
        R"("games":0,"black_wins":0,"draws":0,"white_wins":0})");
  CHECK_THAT(run_command(run_book, {"show", scratch.path("b"), "h8h9i9"}).out,
             ContainsSubstring("D4 Kagetsu"));
}

TEST_CASE("Games and match folders are imported, and what does not fit changes nothing",
          "[book_command]") {
  const Scratch scratch;
  const std::string book = scratch.path("book");
  CHECK(book_json({"import", scratch.path("match"), to_string(test_data("match-format-1"))})
            .at("positions")
            .integer() > 10);
  CHECK(book_json({"import", scratch.path("psq"), to_string(test_data("written-1.psq"))})
            .at("positions")
            .integer() > 1);

  const std::string study = scratch.write("study.sgf", kStudy);
  CHECK_THAT(book_refusal({"import", book, study, scratch.write("text", "h8i9")}),
             ContainsSubstring("not a book, nor"));
  CHECK_FALSE(scratch.has("book"));
  book_json({"import", book, study});
  const std::string before = scratch.read("book");
  CHECK_THAT(book_refusal({"import", book, scratch.write("9.sgf", "(;SZ[9];B[aa])")}),
             ContainsSubstring("9x9"));
  CHECK_THAT(book_refusal({"import", book, scratch.write("c.sgf", "(;RU[9];B[aa])")}),
             ContainsSubstring("caro"));
  CHECK_THAT(book_refusal({"import", book, study, "--rule", "caro"}),
             ContainsSubstring("is a book for renju"));
  CHECK_THAT(book_refusal({"import", book, book}), ContainsSubstring("the book itself"));
  CHECK_THAT(book_refusal({"import", study, book}), ContainsSubstring("not a Fivefold book"));
  CHECK_THAT(book_refusal({"show", book, "--size", "20"}), ContainsSubstring("not renju 20x20"));
  CHECK_THAT(book_refusal({"grow", book, "--rule", "standard"}), ContainsSubstring("not standard"));
  CHECK_THAT(book_refusal({"export", book, study}), ContainsSubstring("exists already"));
  CHECK_THAT(book_refusal({"show", scratch.path("none")}), ContainsSubstring("no such file"));
  CHECK(scratch.read("book") == before);
}

TEST_CASE("Passes, bare labels and damaged letters go through a book", "[book_command]") {
  const Scratch scratch;
  const auto exported = [&](const std::string& name) {
    book_json(
        {"import", scratch.path(name), to_string(test_data("cases/" + name)), "--charset", "GBK"});
    book_json(
        {"export", scratch.path(name), scratch.path("out-" + name + ".lib"), "--charset", "GBK"});
    return scratch.read("out-" + name + ".lib");
  };
  const std::string with_pass = exported("pass-in-line.sgf");
  CHECK(with_pass.substr(20, 2) == std::string(2, '\0'));
  CHECK(main_moves(tree_in(with_pass)) == "h8h7i7passg9j6");
  CHECK(outline_of(tree_in(exported("label-only.lib"))) == "-(h8[i7:X](h7))");
  CHECK_THAT(exported("half-character.lib"), ContainsSubstring("\xd6\xd0? ok"));
}

TEST_CASE("A folder of games is imported, and its assumed rule is said", "[book_command]") {
  const Scratch scratch;
  std::filesystem::create_directory(to_path(scratch.path("games")));
  scratch.write("games/1.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n");
  scratch.write("games/2.PSQ", "Piskvorky 15x15, 11:11, 0\n1,1,0\n");
  const Json json = book_json({"import", scratch.path("book"), scratch.path("games")});
  CHECK(json.at("positions").integer() == 3);
  CHECK_THAT(json.at("warnings").dump(), ContainsSubstring("as freestyle; --rule sets another"));
}

TEST_CASE("No text of a file or of its name can command the terminal", "[book_command]") {
  const Scratch scratch;
#ifdef _WIN32
  const std::string book = scratch.path("a\u009b31m.book");
#else
  const std::string book = scratch.path("a\x1b[31m.book");
#endif
  const std::string game = to_string(test_data("cases/control-characters.sgf"));
  for (const CommandResult& result :
       {run_command(run_book, {"import", book, game}), run_command(run_book, {"show", book, "h8"}),
        run_command(run_book, {"show", book, "h8", "--json"}),
        run_command(run_book, {"show", book + "x"}),
        run_command(run_analyse, {game, "--review", "--nodes", "100"}),
        run_command(run_analyse, {game, "--review", "--nodes", "100", "--json"})}) {
    for (const char* control : {"\x1b", "\xc2\x9b", "\xc2\x90", "\xe2\x80"}) {
      CHECK_THAT(result.out + result.err, !ContainsSubstring(control));
    }
  }
  CHECK_THAT(run_command(run_book, {"show", book, "h8"}).out, ContainsSubstring("one two"));
}

TEST_CASE("Importing a damaged book saves the rest", "[book_command]") {
  const Scratch scratch;
  book_json({"import", scratch.path("book"), scratch.write("in.sgf", kStudy)});
  std::string bytes = scratch.read("book");
  bytes[bytes.find("甲")] = 'x';
  const std::string damaged = scratch.write("book", bytes);
  CHECK_THAT(book_refusal({"show", damaged}),
             ContainsSubstring("'fivefold book import' saves the rest"));
  const Json saved = book_json({"import", scratch.path("new"), damaged});
  CHECK(saved.at("positions").integer() == 4);
  CHECK_THAT(saved.at("warnings").items().at(0).text(), ContainsSubstring("damaged from byte"));
  CHECK(book_json({"export", scratch.path("new"), scratch.path("new.sgf")})
            .at("warnings")
            .items()
            .empty());
}

TEST_CASE("An analysis uses what has been grown", "[book_command]") {
  const Scratch scratch;
  const std::string book = scratch.path("book");
  book_json({"grow", book, "h8h9i9", "--rule", "renju", "--nodes", "3000", "--searches", "1"});
  const Json grown = book_json({"show", book, "h8i8i9"}).at("lines").items().at(0);
  const auto analysed = [&](const char* rule) {
    return run_command(run_analyse, {"h8i8i9", "--book", book, "--depth", "1", "--lines", "200",
                                     "--rule", rule, "--json"});
  };
  CHECK_THAT(analysed("renju").out, ContainsSubstring(R"({"move":")" + grown.at("move").text() +
                                                      R"(","score":")" + grown.at("score").text()));
  CHECK(analysed("caro").status == 2);
}

TEST_CASE("A game is counted once, whichever file or book it comes from", "[book_command]") {
  const Scratch scratch;
  const std::string book = scratch.path("book");
  const std::string ann = "(;PB[Ann]PW[Bob]RE[B+R];B[hh];W[ii];B[ji])";
  const std::string games =
      scratch.write("1.sgf", ann + "(;PB[ann ]PW[Bob]RE[B+T];B[hh];W[gg];B[fg]C[mirrored])" +
                                 "(;PB[Cy]PW[Bob]RE[B+R];B[hh];W[ii];B[ji])" +
                                 "(;RE[0];B[hh];W[gi](;B[aa])(;B[bb]))(;B[hh];W[hi])" +
                                 "(;B[hh](;W[ii])(;W[aa]))(;B[hh];W[ii];B[ii])");
  const Json first = book_json({"import", book, games});
  CHECK(first.at("added_games").integer() == 4);
  CHECK(first.at("repeated_games").integer() == 1);
  CHECK_THAT(first.at("warnings").dump(), ContainsSubstring("a game is not counted"));
  const std::string before = scratch.read("book");
  CHECK(book_json({"import", book, games}).at("added_games").integer() == 0);
  CHECK(scratch.read("book") == before);

  book_json(
      {"import", scratch.path("other"), scratch.write("2.sgf", ann + "(;RE[W+R];B[hh];W[ig])")});
  CHECK(book_json({"import", book, scratch.path("other")}).at("added_games").integer() == 1);
  const Json shown = book_json({"show", book, "h8", "--distinct"});
  CHECK(shown.at("reached").dump() == R"({"games":5,"black_wins":2,"draws":1,"white_wins":1})");
  CHECK_THAT(shown.at("lines").items().at(0).dump(),
             ContainsSubstring(R"("games":4,"black_wins":2,"draws":1,"white_wins":1)"));
  const std::string text = run_command(run_book, {"show", book, "h8i9"}).out;
  CHECK_THAT(text, ContainsSubstring("Reached in 4 of 5 games"));
  CHECK_THAT(text, ContainsSubstring("mirrored"));
}

// Without the folder's tag, so that ctest leaves it out. docs/book.md has the command.
TEST_CASE("A book of a million positions is quick, and survives 200 kills", "[.big-book]") {
  using Watch = std::chrono::steady_clock;
  const Scratch scratch;
  GameTree tree;
  fan_out(tree, kRoot, 0, 6, 10);
  Warnings warnings;
  const std::string library = scratch.write("big.lib", format_renlib(tree, "", warnings));
  const auto path = to_path(scratch.path("book"));
  Random random(1);
  std::int64_t size = 0;
  for (int kill = 0; kill < 200; ++kill) {
    {
      const Process writer(
          {{FIVEFOLD_PROGRAM, "book", "grow", to_string(path), "--nodes", "1", "--rule", "renju"},
           "."});
      std::this_thread::sleep_for(std::chrono::milliseconds(100 + random.below(200)));
    }
    const std::int64_t left = Book(path).size();
    REQUIRE(left >= size);
    size = left;
  }
  WARN("after the kills: " << size << " positions");

  book_json({"import", to_string(path), library});
  const Watch::time_point start = Watch::now();
  Book book(path);
  const Watch::time_point opened = Watch::now();
  for (int i = 0; i < 1000; ++i) {
    Situation situation = situation_of(book.kind().new_game());
    for (int row = 0; row < 5; ++row) situation.play({random.below(10) + row % 2, row});
    REQUIRE(known_moves(book, BookPosition(situation)).size() >= 10);
  }
  WARN(book.size() << " positions open in " << (opened - start) / std::chrono::milliseconds(1)
                   << " ms, take " << book.memory_bytes() << " bytes, and answer in "
                   << (Watch::now() - opened) / std::chrono::milliseconds(1) << " us");
}

}  // namespace fivefold
