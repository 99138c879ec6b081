#include "solver/solver.h"

#include <algorithm>

#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/brute_force.h"
#include "helpers/catch.h"
#include "helpers/plain_threats.h"
#include "proof/checker.h"
#include "solver/proof_search.h"

namespace fivefold {
namespace {

// Every win is put to the checker.
Solution solved(Solver& solver, const Game& game, WinKind kind, std::uint64_t nodes = 0) {
  Limits limits;
  limits.max_nodes = nodes;
  const std::atomic<bool> never = false;
  Solution solution = solver.solve(game, kind, limits, never);
  REQUIRE(solution.proof.has_value() == (solution.answer == SolveAnswer::win));
  if (solution.proof) {
    const std::vector<Cell> line = check_proof(*solution.proof).line;
    REQUIRE(static_cast<int>(line.size()) <= game.board().count(Stone::none));
  }
  return solution;
}

// Random moves that make no five, so that many lines are nearly complete. It stops where `empty`
// cells are left, or sooner if it must.
Game nearly_full_game(Rule rule, int side, int empty, Random& random) {
  Game game(rule, side, side);
  for (int tries = 0; tries < 2000 && game.board().count(Stone::none) > empty; ++tries) {
    const Cell cell = {random.below(side), random.below(side)};
    if (game.judge(cell) != Verdict::legal) continue;
    game.play(cell);
    Situation passed = situation_of(game);
    passed.to_move = other(passed.to_move);
    if (can_force_five(passed, 1)) game.undo();
  }
  return game;
}

}  // namespace

TEST_CASE("with any moves the solver agrees with brute force to the game's end", "[solver][slow]") {
  Random random(1);
  Solver solver(built_in_nnue(), 1 << 20);
  std::array<int, 2> outcomes{};
  for (const Rule rule : kRules) {
    for (int round = 0; round < 80; ++round) {
      const Game game = nearly_full_game(rule, random.between(5, 7), random.between(5, 9), random);
      const int empty = game.board().count(Stone::none);
      if (empty > 9) continue;
      CAPTURE(rule_name(rule), game.board());
      // The spare plies let brute force see wins in which Black runs out of legal moves.
      const bool won = can_force_five(situation_of(game), empty + 4);
      REQUIRE(solved(solver, game, WinKind::any).answer ==
              (won ? SolveAnswer::win : SolveAnswer::no_win));
      ++outcomes[won ? 1 : 0];
    }
  }
  CHECK(std::min(outcomes[0], outcomes[1]) > 10);
}

TEST_CASE("wins by fours and by threats agree with brute force", "[solver][slow]") {
  Random random(2);
  Solver solver(built_in_nnue(), 1 << 20);
  std::array<int, 3> outcomes{};
  for (const Rule rule : kRules) {
    for (int round = 0; round < 30; ++round) {
      const Game game = round % 2 == 0 ? nearly_full_game(rule, 7, random.between(12, 18), random)
                                       : crowded_game(rule, 8, 7, random.between(8, 16), random);
      CAPTURE(rule_name(rule), game.board());
      const bool by_fours = wins_by_plain_threats(situation_of(game), 1);
      REQUIRE(solved(solver, game, WinKind::fours).answer ==
              (by_fours ? SolveAnswer::win : SolveAnswer::no_win));
      const Solution solution = solved(solver, game, WinKind::threats, 5000);
      REQUIRE((solution.kind == WinKind::fours) == by_fours);
      if (solution.answer == SolveAnswer::no_win) {
        // On an open board, brute force can afford only the quickest wins by threats.
        const bool is_open = game.board().count(Stone::none) > 15;
        REQUIRE_FALSE((is_open ? can_force_five(situation_of(game), 5)
                               : wins_by_plain_threats(situation_of(game), 3)));
      }
      ++outcomes[by_fours ? 0 : solution.proof ? 1 : 2];
    }
  }
  CHECK(*std::min_element(outcomes.begin(), outcomes.end()) > 3);
}

TEST_CASE("wins in crowded positions pass the checker, even with a tiny table", "[solver][slow]") {
  Random random(3);
  Solver solver(built_in_nnue(), 4096);
  for (const Rule rule : kRules) {
    int wins = 0;
    for (int round = 0; round < 40; ++round) {
      const Game game =
          crowded_game(rule, random.between(8, 20), 12, random.between(8, 30), random);
      CAPTURE(rule_name(rule), game.board());
      if (solved(solver, game, WinKind::threats, 2000).proof) ++wins;
    }
    CHECK(wins > 5);
  }
}

TEST_CASE("a series of fours that ends in a double three is no win by fours", "[solver]") {
  const Board board = drawn_board({"X . O . O X X .",  //
                                   "O . . . . . . .",  //
                                   "X . . . . . . .",  //
                                   ". . . X . . . O",  //
                                   ". . O X . . X X",  //
                                   "O X . X O O X X",  //
                                   ". X O O X . O O",  //
                                   ". O . . . . O ."},
                                  8, 8);
  const Situation situation{board, Rule::freestyle, Colour::black, {}};
  RatedPosition rated(built_in_nnue());
  rated.set_up(situation);
  ProofSearch search(rated, situation, 1 << 16);
  const Limits none;
  const std::atomic<bool> never = false;
  StopRule stop_rule(none, never);
  NodeCounter counter(stop_rule);
  search.ask(WinKind::fours, 7, counter);
  CHECK_FALSE(search.find_win_by_shortcut());
  search.ask(WinKind::threats, 7, counter);
  CHECK(search.find_win_by_shortcut());
}

TEST_CASE("a limit gives unknown, and keeps what was ruled out before it", "[solver]") {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves("h8h7"));
  Solver solver(built_in_nnue(), 1 << 20);
  const Solution solution = solved(solver, game, WinKind::any, 5000);
  CHECK(solution.answer == SolveAnswer::unknown);
  CHECK(solution.kind == WinKind::any);
  CHECK(solution.ruled_out == WinKind::threats);
  CHECK(solution.nodes < 6000);
}

}  // namespace fivefold
