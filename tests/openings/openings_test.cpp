#include <cmath>
#include <set>

#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/scratch.h"
#include "openings/builtin.h"
#include "openings/generator.h"
#include "openings/named.h"
#include "openings/opening_rule.h"
#include "tools/fivefold/openings/command.h"

namespace fivefold {
namespace {

// How far from even the most lopsided of them is.
double worst_imbalance(const Game& start, const std::vector<Opening>& openings, int nodes) {
  Searcher searcher(built_in_nnue());
  searcher.resize_table(1 << 20);
  Limits limits;
  limits.max_nodes = nodes;
  limits.analyse = true;
  double worst = 0;
  for (const Opening& opening : openings) {
    Game game = start;
    game.play_all(opening);
    searcher.clear();
    const Report report = searcher.search(situation_of(game), limits, false);
    worst = std::max(worst, std::abs(win_chance(report.best.at(0).score) - 0.5));
  }
  return worst;
}

}  // namespace

TEST_CASE("Generated openings are within the margin, unlike random ones", "[openings]") {
  const Game start(Rule::freestyle, 15, 15);
  const auto judged = distinct_openings(start, {5, 7, 6, 1000, 0.05}, built_in_nnue(), {20});
  const auto unjudged = distinct_openings(start, {5, 7, 6, 1, 0.5}, built_in_nnue(), {20});
  REQUIRE(judged.size() == 20);
  CHECK(worst_imbalance(start, judged, 1000) <= 0.05);
  CHECK(worst_imbalance(start, unjudged, 1000) > 0.1);
}

TEST_CASE("Symmetric duplicates are left out, even if too few openings remain", "[openings]") {
  // One stone on 5x5 has six places that no symmetry joins.
  const CommandResult result = run_command(
      run_openings, {"--size", "5", "--stones", "1", "--nodes", "1", "--margin", "0.5"});
  CHECK(std::count(result.out.begin(), result.out.end(), '\n') == 6);
  CHECK(result.status == 1);
  CHECK_THAT(result.err, ContainsSubstring("found only 6"));
}

TEST_CASE("The seed decides the openings, whatever the threads", "[openings]") {
  const auto generated = [](const char* seed, const char* threads = "1") {
    return run_command(run_openings,
                       {"--rule", "renju", "--size", "9x12", "--stones", "4-5", "--count", "3",
                        "--nodes", "200", "--seed", seed, "--threads", threads})
        .out;
  };
  CHECK(generated("1") == generated("1", "3"));
  CHECK(generated("1") != generated("2"));
  CHECK(parse_openings(generated("1"), Game(Rule::renju, 9, 12), "").size() == 3);
}

TEST_CASE("There are built-in openings for the leagues and for other games", "[openings][slow]") {
  for (const Game& start :
       {Game(Rule::freestyle, 15, 15), Game(Rule::freestyle, 20, 20), Game(Rule::standard, 15, 15),
        Game(Rule::renju, 15, 15), Game(Rule::caro, 15, 15), Game(Rule::caro, 5, 6),
        Game(Rule::caro_overline, 20, 20)}) {
    std::set<std::string> keys;
    for (const Opening& opening : builtin_openings(start))
      keys.insert(symmetry_key(opening, start.board()));
    CHECK(keys.size() == (has_stored_openings(start) ? 500 : 50));
  }
}

TEST_CASE("Every canonical renju opening has one of the 26 names", "[openings]") {
  const Board board(15, 15);
  std::set<std::string> titles;
  for (const Cell second : board.cells_with(Stone::none)) {
    for (const Cell third : board.cells_with(Stone::none)) {
      if (second == board.centre() || third == board.centre() || second == third) continue;
      if (!is_in_zone(board, second, 2) || !is_in_zone(board, third, 3)) continue;
      Game game(Rule::renju, 15, 15);
      game.play_all({board.centre(), second, third});
      CHECK(opening_title(game).empty() !=
            (is_in_zone(board, second, 1) && is_in_zone(board, third, 2)));
      titles.insert(opening_title(game));
    }
  }
  CHECK(titles.size() == 26 + 1);

  const std::string listed = run_command(run_openings, {"--named"}).out;
  CHECK(parse_openings(listed, Game(Rule::renju, 15, 15), "").size() == 26);
  CHECK_THAT(listed, ContainsSubstring("h8h9i9 # D4 Kagetsu\n") &&
                         ContainsSubstring("h8i9i7 # I7 Hogetsu\n"));
}

TEST_CASE("Openings convert both ways, and no file is overwritten", "[openings]") {
  const Scratch scratch;
  const Arguments to_offsets = {"--convert",  scratch.write("moves", "K11 a20\r\n"),
                                "--size",     "20",
                                "--notation", "Offsets",
                                "--out",      scratch.path("offsets")};
  CHECK(run_command(run_openings, to_offsets).status == 0);
  CHECK(scratch.read("offsets") == "0,0, -10,9\n");
  CHECK(run_command(run_openings, {"--convert", scratch.path("offsets"), "--size=20"}).out ==
        "k11a20\n");
  CHECK_THAT(run_command(run_openings, to_offsets).err, ContainsSubstring("exists already"));
  CHECK(run_command(run_openings, {"--notation", "sgf"}).status == 2);
}

}  // namespace fivefold
