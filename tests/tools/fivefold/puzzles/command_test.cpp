#include "tools/fivefold/puzzles/command.h"

#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/scratch.h"
#include "records/position_reader.h"
#include "support/json.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

// Ann has the four-three at k8 with her sixth move, plays a1 instead, and loses to an open four.
constexpr const char* kAnnsGame =
    "(;GM[4]SZ[15]RU[0]PB[Ann]PW[Bo];B[hh];W[gh];B[ih];W[gi];B[jh];W[ll];B[ki];W[ff];B[kj];W[gj]"
    ";B[aa];W[gk];B[gl];W[gg])";

std::vector<Json> puzzles_in(Arguments arguments) {
  arguments.emplace_back("--json");
  return Json::parse(run_command(run_puzzles, arguments).out).at("puzzles").items();
}

}  // namespace

TEST_CASE("puzzles come from a player's missed wins, and none comes twice", "[puzzles_command]") {
  const Scratch scratch;
  const std::string path = scratch.write("ann.sgf", kAnnsGame);
  const std::vector<Json> puzzles = puzzles_in({path, path, "--player", "ann"});
  const auto is_missed = [](const Json& puzzle) {
    return puzzle.at("moves").text() == "h8g8i8g9j8l12k9f6k10g10";
  };
  REQUIRE(std::count_if(puzzles.begin(), puzzles.end(), is_missed) == 1);
  const Json& puzzle = *std::find_if(puzzles.begin(), puzzles.end(), is_missed);
  CHECK(puzzle.at("solution").items()[0].text() == "k8");
  CHECK(puzzle.at("by").text() == "fours");
  CHECK(puzzle.at("plies").integer() == 5);
  CHECK(puzzle.at("theme").text() == "four-three");
}

TEST_CASE("puzzles come from a player's failed defences", "[puzzles_command]") {
  const Scratch scratch;
  // Bo ignores the four-three at k8, and Ann plays it.
  const std::string path =
      scratch.write("bo.sgf",
                    "(;RU[0]PB[Ann]PW[Bo]RE[B+R]AB[hh][ih][jh][ki][kj]AW[gh][aa][oa][ao]PL[W]"
                    ";W[oo];B[kh])");
  const std::vector<Json> puzzles = puzzles_in({path, "--player", "Bo"});
  REQUIRE(puzzles.size() == 1);
  CHECK(puzzles[0].at("moves").text() == "o15");
  CHECK(puzzles[0].at("solution").items()[0].text() == "k8");
  CHECK(puzzles_in({path, "--player", "Ann"}).empty());
}

TEST_CASE("puzzles are written as SGF that plays out to the win", "[puzzles_command]") {
  const Scratch scratch;
  const std::string out = scratch.path("set.sgf");
  const Arguments arguments = {"--built-in", "--rule=renju", "--count=3", "--out", out};
  CHECK_THAT(run_command(run_puzzles, arguments).out, ContainsSubstring("3 puzzles written to"));
  const LoadedGame loaded = read_position(read_text_file(to_path(out), 1 << 20), {});
  CHECK(loaded.games == 3);
  CHECK(loaded.game.rule() == Rule::renju);
  CHECK(loaded.game.winner() == loaded.game.start().to_move);
  CHECK(run_command(run_puzzles, arguments).status == 2);
}

TEST_CASE("puzzles names bad input, and uses the rest", "[puzzles_command]") {
  const Scratch scratch;
  const std::string good = scratch.write("ann.sgf", kAnnsGame);
  const CommandResult mixed = run_command(run_puzzles, {scratch.write("bad.sgf", "(;B[h"), good});
  CHECK(mixed.status == 2);
  CHECK_THAT(mixed.err, ContainsSubstring("bad.sgf: "));
  CHECK_THAT(mixed.out, ContainsSubstring("Black to play and win by fours in 3 moves."));

  CHECK_THAT(run_command(run_puzzles, {good, "--player", "Cy"}).err,
             ContainsSubstring("no game has a player named 'Cy'"));
  CHECK_THAT(run_command(run_puzzles, {"--built-in", good}).err, ContainsSubstring("no files"));
  CHECK_THAT(run_command(run_puzzles, {scratch.write("short.txt", "h8h7")}).err,
             ContainsSubstring("no puzzle was found"));
}

}  // namespace fivefold
