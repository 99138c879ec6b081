#include "tools/fivefold/play/command.h"

#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/scratch.h"
#include "helpers/trees.h"
#include "tools/fivefold/terminal/drawing.h"

namespace fivefold {
namespace {

std::string played(const std::string& input, Arguments arguments = {}) {
  arguments.insert(arguments.begin(), {"--seed", "1", "--turn-ms", "20"});
  const CommandResult result = run_command(run_play, arguments, input);
  REQUIRE(result.status == 0);
  return result.out;
}

Line saved_game(const std::string& path) {
  return main_line(trees_of_file(to_path(path)).at(0));
}

// Black, to move, has a four on row 8.
constexpr const char* kFourToFinish =
    "(;GM[4]SZ[15]RU[0];B[hh];W[gh];B[ih];W[aa];B[jh];W[ac];B[kh];W[ae])";

}  // namespace

TEST_CASE("a mistyped move is explained and asked for again", "[play]") {
  const std::string out = played("88\nz1\nh8 h9\n\nundo\nsave\nH8\r\nh8\nhelp\nquit\nh1\n");
  for (const char* part : {"You are Black (X) against strength 30", "is not a move or a command",
                           "z1 is off the board, which runs from a1 to o15", "One move at a time",
                           "no move to take back", "Name the file", "h8 is taken", "load FILE  "}) {
    CHECK_THAT(out, ContainsSubstring(part));
  }
  CHECK(out.find("Fivefold plays") != std::string::npos);
  CHECK(out.find("Fivefold plays") == out.rfind("Fivefold plays"));
}

TEST_CASE("an overlong line is refused whole, and play goes on", "[play]") {
  const std::string out = played("h8" + std::string(20000, ' ') + "h9\nundo\nh8");
  for (const char* part : {"may hold 8192 bytes", "no move to take back", "Fivefold plays"}) {
    CHECK_THAT(out, ContainsSubstring(part));
  }
}

TEST_CASE("undo, save and load keep the game and the colours", "[play]") {
  const Scratch scratch;
  const std::string sgf = scratch.path("a.sgf");
  const std::string psq = scratch.path("b.psq");
  played("a1\na9\nundo\nsave " + sgf + "\nundo\nsave \"" + psq + "\"\n",
         {"--first", "engine", "--rule", "renju", "--size", "13x11"});
  CHECK(saved_game(sgf).moves.size() == 3);
  CHECK(saved_game(psq).moves.size() == 1);
  CHECK_THAT(played("load " + sgf + "\n"),
             ContainsSubstring("You are White (O) against strength 30, renju 13x11"));

  CHECK_THAT(played("save " + sgf + "\nno\n"), ContainsSubstring("Not saved"));
  CHECK(saved_game(sgf).moves.size() == 3);
  played("h8\nload missing.sgf\nsave " + scratch.path("no/such/folder") + "\nsave " + sgf +
         "\ny\n");
  CHECK(saved_game(sgf).moves.size() == 2);
}

TEST_CASE("a hint finds the win, and the five is marked", "[play]") {
  const Scratch scratch;
  const std::string file = scratch.write("four.sgf", kFourToFinish);
  const std::string out = played("hint\nl8\nb2\nsave " + scratch.path("won.sgf") + "\nundo\nnew\n",
                                 {"--load", file, "--strength", "0"});
  for (const char* part :
       {"Hint: l8, which forces a win", " O [X][X][X][X][X] . ", "You win!", "The game is over"}) {
    CHECK_THAT(out, ContainsSubstring(part));
  }
  CHECK(recorded_result(tree_in(scratch.read("won.sgf"))).outcome == Outcome::black_won);
}

TEST_CASE("a diagram is played on, saved and loaded, with rows from the bottom", "[play]") {
  const Scratch scratch;
  const std::string sgf = scratch.path("puzzle.sgf");
  const std::string out =
      played("undo\nhint\ne1\nsave " + scratch.path("a.psq") + "\nsave " + sgf + "\nundo\nundo\n",
             {"--white", "a1b1c1d1", "--to-move", "white", "--rows", "bottom"});
  for (const char* part : {"You are White", "no move to take back", "Hint: e1,", "\n 1 [O][O]",
                           "You win!", "cannot hold set-up"}) {
    CHECK_THAT(out, ContainsSubstring(part));
  }
  CHECK_FALSE(scratch.has("a.psq"));
  CHECK(saved_game(sgf).start == Diagram{{}, parse_moves("a15b15c15d15"), Colour::white});
  CHECK_THAT(played("load " + sgf + "\n"), ContainsSubstring("\n15 [O][O][O][O][O]"));
}

TEST_CASE("play starts from moves, where --first says who moves next", "[play]") {
  CHECK_THAT(played("", {"1. h8 i9 2. j10"}), ContainsSubstring("You are White"));
  CHECK_THAT(played("", {"h8i9j10", "--first", "engine"}),
             ContainsSubstring("You are Black") && ContainsSubstring("Fivefold plays"));
  CHECK_THAT(played("(;SZ[9];B[aa])", {"-"}), ContainsSubstring("freestyle 9x9"));
}

TEST_CASE("--first says who moves next in a game from --load too", "[play]") {
  const Scratch scratch;
  const std::string file = scratch.write("four.sgf", kFourToFinish);
  CHECK_THAT(played("", {"--load", file}), ContainsSubstring("You are Black"));
  CHECK_THAT(played("", {"--load", file, "--first", "engine", "--strength", "100"}),
             ContainsSubstring("You are White") && ContainsSubstring("Fivefold plays l8"));
}

TEST_CASE("a saved game keeps its rule number, but a flag overrides a league", "[play]") {
  const std::string league = to_string(test_data("positions/judge-renju.psq"));
  CHECK_THAT(played("", {"--load", league}), ContainsSubstring("renju 15x15"));
  CHECK_THAT(played("", {"--load", league, "--rule", "caro"}), ContainsSubstring("caro 15x15"));
  CHECK_THAT(played("", {"--load", to_string(test_data("written-1.sgf")), "--rule=0", "--size=20"}),
             ContainsSubstring("renju 11x9"));
}

TEST_CASE("a game is saved with all that it was loaded with", "[play]") {
  const Scratch scratch;
  for (const std::string name :
       {"full-header.sgf", "labels.sgf", "lost-by-foul.sgf", "pass-in-line.sgf"}) {
    GameTree tree = trees_of_file(test_data("cases/" + name)).at(0);
    const std::string out = played("load " + to_string(test_data("cases/" + name)) + "\nsave " +
                                   scratch.path(name) + "\n");
    if (name == "labels.sgf") set_rule(tree, Rule::freestyle);
    if (name == "pass-in-line.sgf") set_players(tree, "Human", "Fivefold");
    if (name == "lost-by-foul.sgf")
      CHECK_THAT(out, ContainsSubstring("loses by the forbidden move h10"));
    CHECK(tree_in(scratch.read(name)) == tree);
  }
}

TEST_CASE("moves tried after a recorded game are a variation, and its result stands", "[play]") {
  const Scratch scratch;
  played("k8\nsave " + scratch.path("a.sgf") + "\n",
         {to_string(test_data("cases/lost-on-time.sgf"))});
  const GameTree tree = tree_in(scratch.read("a.sgf"));
  CHECK(game_information(tree, "RE") == "W+T");
  CHECK(main_moves(tree) == "h8a1i8a3j8a5");
  CHECK_THAT(outline_of(tree), ContainsSubstring("on time}(-)(k8("));
}

TEST_CASE("the rule of a file does not depend on the game before", "[play]") {
  const std::string out = played("load " + to_string(test_data("cases/position.sav")) + "\n",
                                 {to_string(test_data("written-1.sgf"))});
  CHECK_THAT(out, ContainsSubstring("freestyle 15x15"));
}

TEST_CASE("the engine beats aimless play", "[play]") {
  std::string input;
  for (int row = 1; row <= 15; row += 2) {
    for (const char* column : {"a", "o", "c"}) input += column + std::to_string(row) + "\n";
  }
  // The strength's node limit ends each search long before this clock, on any machine.
  CHECK_THAT(played(input, {"--strength", "50", "--turn-ms", "60000"}),
             ContainsSubstring("Fivefold wins."));
}

TEST_CASE("forbidden cells are marked and refused", "[play]") {
  const Scratch scratch;
  const std::string file = scratch.write(
      "foul.sgf", "(;GM[4]SZ[15]RU[4];B[ih];W[aa];B[jh];W[ac];B[hi];W[ae];B[hj];W[oo])");
  const std::string out = played("h8\n", {"--load", file});
  CHECK_THAT(out, ContainsSubstring(" !  X  X "));
  CHECK_THAT(out, ContainsSubstring("h8 is forbidden: double three"));
}

TEST_CASE("only a coloured board has escapes, and each row ends them", "[play]") {
  Game game(Rule::freestyle, 28, 5);
  game.play_all(parse_moves("a1ab5"));
  CHECK_THAT(draw_board(game, false), ContainsSubstring("  z aa ab\n 1  X  . "));
  CHECK_THAT(draw_board(game, false), ContainsSubstring(" . (O) 5\n"));
  CHECK_THAT(draw_board(game, true), ContainsSubstring(")\x1b[0m 5\n"));
}

TEST_CASE("A person plays either side of an opening rule", "[play]") {
  const auto sitting = [](const char* rule, const char* first, const std::string& typed) {
    return run_command(run_play,
                       {"--opening-rule", rule, "--first", first, "--turn-ms", "5", "--seed", "1"},
                       typed)
        .out;
  };
  const std::string opener =
      sitting("yamaguchi", "human", "h8 h10 i9 2\nh8 h9 i9\nswop\nh8h9i9 1\nundo\n");
  CHECK_THAT(opener, ContainsSubstring("move 2 must be in the central 3x3") &&
                         ContainsSubstring("must be named, from 1 to 20") &&
                         ContainsSubstring("'swop' is not a choice") &&
                         ContainsSubstring("Opening: D4 Kagetsu."));
  CHECK(opener.rfind("You may place a black stone on the centre") > opener.rfind("Fivefold takes"));

  CHECK_THAT(sitting("swap2", "engine", "hint\nblack\n"),
             ContainsSubstring("Fivefold places") && ContainsSubstring("%  take White and play") &&
                 ContainsSubstring("You are Black") && ContainsSubstring("Fivefold plays"));
  CHECK_THAT(sitting("swap1", "engine", "undo\nwhite\nundo\n"),
             ContainsSubstring("no choice to take back") && ContainsSubstring("You are White") &&
                 !ContainsSubstring("Fivefold plays"));
  CHECK_THAT(sitting("rif", "engine", "a1\nb1\n"),
             ContainsSubstring("Fivefold offers") && ContainsSubstring("b1 is not on offer"));
}

}  // namespace fivefold
