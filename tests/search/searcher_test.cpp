#include "search/searcher.h"

#include <set>

#include "game/notation.h"
#include "game/renju.h"
#include "helpers/brute_force.h"
#include "helpers/catch.h"
#include "helpers/random_positions.h"
#include "search/searches.h"
#include "search/vcf.h"

namespace fivefold {
namespace {

Limits node_limit(std::uint64_t nodes) {
  Limits limits;
  limits.max_nodes = nodes;
  return limits;
}

Report search_once(const Situation& situation, const Limits& limits = node_limit(20000)) {
  return Searcher(built_in_nnue()).search(situation, limits, std::atomic<bool>());
}

Situation freestyle_after(std::string_view moves) {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves(moves));
  return situation_of(game);
}

std::string move_and_score(const Report& report) {
  return format_cell(report.best.at(0).moves.at(0)) + " " + format_score(report.best[0].score);
}

}  // namespace

TEST_CASE("Obvious moves take no search", "[search]") {
  const auto [moves, answer] = GENERATE(table<std::string, std::string>({
      {"", "h8"},
      {"a1a2b1b2c1c2d1d2", "e1"},  // its own five comes before the block
      {"a1a3b1h8c1m2d1", "e1"},
  }));
  const Report report = search_once(freestyle_after(moves));
  CHECK(format_cell(report.best.at(0).moves.at(0)) == answer);
  CHECK(report.nodes == 0);
}

TEST_CASE("A lost game still sees a four blocked", "[search]") {
  const std::string answer = move_and_score(search_once(freestyle_after("e8a1f8a3g8a5h8")));
  CHECK((answer == "d8 -M2" || answer == "i8 -M2"));
}

TEST_CASE("A forced block is scored by what follows it", "[search]") {
  CHECK(move_and_score(search_once(freestyle_after("g8o1h8o3i8o5a1m1b1m3c1m15d1"))) == "e1 -M4");
}

TEST_CASE("A forced block that loses to a series of fours is scored as a loss", "[search]") {
  const Board board = drawn_board({"O X X X X . . . . . .",  //
                                   ". . . . . . . . . . .",  //
                                   ". . . . . . . . . . .",  //
                                   ". . . . . . . . . . .",  //
                                   ". . . . . X X X O . .",  //
                                   ". . . . . . . . . . .",  //
                                   ". . . . X . . . . . .",  //
                                   ". . . . . X X X O . .",  //
                                   ". . . . X . . . . . .",  //
                                   ". . . . O . . . . . ."});
  CHECK(move_and_score(search_once({board, Rule::freestyle, Colour::white, {}})) == "f1 -M6");
}

TEST_CASE("A lost game is dragged out", "[search]") {
  // Black has two open threes. White's one four puts off the end by two plies.
  const Board board = drawn_board({"O O O . . . . . .",  //
                                   ". . . . . . . . .",  //
                                   ". . . . . . . . .",  //
                                   ". . . X X X . . .",  //
                                   ". . . . . . . . .", ". . . . . . . . .", ". . . . . . . . .",
                                   ". . . . . . . . .", ". . . . . . . . .", ". . . . . . . . .",
                                   ". . . X X X . . ."});
  const std::string answer =
      move_and_score(search_once({board, Rule::freestyle, Colour::white, {}}));
  CHECK((answer == "d1 -M6" || answer == "e1 -M6"));
}

TEST_CASE("White wins renju by a four whose block is forbidden", "[search]") {
  const Board board = drawn_board({". . . . . . . .",  //
                                   ". . . . X . . .",  //
                                   ". . . . . . . .",  //
                                   ". . . . X . . .",  //
                                   ". . . . X . . .",  //
                                   "O O O . . . . .",  //
                                   ". . . . X . . .",  //
                                   ". . . . X . . .",  //
                                   ". . . . X . . ."});
  CHECK(move_and_score(search_once({board, Rule::renju, Colour::white, {}})) == "d6 +M3");
}

TEST_CASE("Moves are legal and announced wins are real", "[search][slow]") {
  const Rule rule = GENERATE(from_range(kRules));
  Searcher searcher(built_in_nnue());
  Random random(4);
  for (int wins_checked = 0; wins_checked < 8;) {
    const Situation situation = random_situation(rule, 6, random);
    const Report report = searcher.search(situation, node_limit(500), std::atomic<bool>());
    CAPTURE(rule, situation.board, situation.to_move);
    for (const Variation& best : report.best) {
      REQUIRE(is_playable(situation.board, rule, best.moves[0], situation.to_move));
      if (report.nodes == 0 || !is_win(best.score) || plies_to_five(best.score) > 7) continue;
      ++wins_checked;
      REQUIRE(forces_five(situation, best.moves[0], plies_to_five(best.score)));
    }
  }
}

TEST_CASE("A full board has no move", "[search]") {
  const Board board = drawn_board({"XXOOX", "OOXXO", "XXOOX", "OOXXO", "XXOOX"}, 5, 5);
  CHECK(search_once({board, Rule::freestyle, Colour::white, {}}).best.empty());
}

TEST_CASE("Node and depth limits repeat exactly", "[search]") {
  const Situation situation = freestyle_after("g7b6g3f3c1e4");
  const Report first = search_once(situation);
  const Report second = search_once(situation);
  CHECK(first.best[0].moves == second.best[0].moves);
  CHECK(first.nodes == second.nodes);
  CHECK(first.nodes == Approx(20000).epsilon(0.03));

  Limits limits;
  limits.max_depth = 4;
  CHECK(search_once(situation, limits).depth == 4);
}

TEST_CASE("A spent budget or a stop signal ends the search at once", "[search]") {
  const Situation situation = freestyle_after("g7b6g3f3c1e4");
  Limits limits;
  CHECK(Searcher(built_in_nnue()).search(situation, limits, std::atomic<bool>(true)).nodes < 1000);
  limits.time = TimeBudget{};
  CHECK(search_once(situation, limits).nodes < 1000);
}

TEST_CASE("Several lines are distinct, in order, and never barred", "[search]") {
  Limits limits = node_limit(20000);
  limits.line_count = 4;
  limits.barred = parse_moves("i8");
  const Report report = search_once(freestyle_after("f8a1g8a3h8a5"), limits);
  REQUIRE(report.best.size() == 4);
  CHECK(move_and_score(report) == "e8 +M3");
  std::set<Cell> moves = {cell_at("i8")};
  for (std::size_t i = 0; i < report.best.size(); ++i) {
    CHECK(moves.insert(report.best[i].moves[0]).second);
    CHECK(report.best[i].score <= report.best[i == 0 ? 0 : i - 1].score);
  }
}

TEST_CASE("Threads share one node limit", "[search]") {
  Searcher searcher(built_in_nnue());
  searcher.set_thread_count(3);
  const Situation situation = freestyle_after("g7b6g3f3c1e4");
  const Report report = searcher.search(situation, node_limit(50000), std::atomic<bool>());
  CHECK(situation.board.is_empty(report.best.at(0).moves.at(0)));
  CHECK(report.nodes == Approx(50000).epsilon(0.1));
}

TEST_CASE("An unlikely root move waits for a deeper search, or for more lines", "[search]") {
  const Situation situation = freestyle_after("g7b6g3f3c1e4");
  const auto moves_tried = [&](int depth, int line_count) {
    Limits limits;
    limits.max_depth = depth;
    limits.line_count = line_count;
    return search_once(situation, limits).root_scores.size();
  };
  CHECK(moves_tried(1, 1) < moves_tried(8, 1));
  CHECK(moves_tried(1, 1) < moves_tried(1, 2) / 2);
}

TEST_CASE("The shortest search announces a win by fours", "[search]") {
  const Rule rule = GENERATE(Rule::freestyle, Rule::renju);
  const auto network = built_in_nnue()->network(rule);
  Random random(7);
  int wins = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Game game = crowded_game(rule, 11, 11, 24, random);
    Position position(network->lines(), situation_of(game));
    if (game.is_over() || find_static_win(position) || !find_quick_win(position)) continue;
    ++wins;
    CAPTURE(format_moves(game.moves()));
    CHECK(is_win(analysis_of(game, node_limit(1)).best.at(0).score));
  }
  CHECK(wins >= 10);
}

}  // namespace fivefold
