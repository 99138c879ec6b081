#include "service/puzzles.h"

#include <set>

#include "helpers/catch.h"
#include "service/position.h"
#include "service/service.h"
#include "service/win_text.h"

namespace fivefold {
namespace {

// With no limit, so that the network has no say in the outcome.
void require_sound(const Json& puzzle, Solver& solver) {
  CAPTURE(puzzle.dump());
  const Game game = position_of(puzzle).game;
  std::vector<Cell> line;
  for (const Json& move : puzzle.at("solution").items())
    line.push_back(parse_moves(move.text())[0]);
  Game end = game;
  end.play_all(line);
  REQUIRE(end.winner() == game.to_move());
  REQUIRE(puzzle.at("plies").integer() == std::ssize(line));

  const WinKind kind = parse_win_kind(puzzle.at("by").text());
  Limits limits;
  limits.barred = {line[0]};
  REQUIRE(solver.solve(game, kind, limits, kNeverStop).answer == SolveAnswer::no_win);
  // The solver has put any proof to the checker.
  const Solution solution = solver.solve(game, kind, {}, kNeverStop);
  REQUIRE(solution.proof);
  REQUIRE(solution.checked.line[0] == line[0]);
  REQUIRE(solution.kind == kind);
}

std::vector<Json> puzzles_for(const std::string& request) {
  return Service({}).call("puzzles", Json::parse(request)).at("puzzles").items();
}

}  // namespace

TEST_CASE("Each built-in puzzle has a checked proof and one solution", "[service][slow]") {
  const std::string rule = GENERATE("freestyle", "standard", "renju");
  const std::vector<Json> puzzles = puzzles_for(R"({"built_in": true, "rule": ")" + rule + "\"}");
  CHECK(puzzles.size() >= 100);
  Solver solver(built_in_nnue(), std::size_t{64} << 20);
  std::set<std::int64_t> grades;
  for (const Json& puzzle : puzzles) {
    REQUIRE(puzzle.at("rule").text() == rule);
    require_sound(puzzle, solver);
    grades.insert(puzzle.at("grade").integer());
  }
  CHECK(grades == std::set<std::int64_t>{1, 2, 3, 4, 5});
}

TEST_CASE("Self-play gives sound puzzles, the same for the same seed", "[service][slow]") {
  const std::string request = R"({"count": 2, "rule": "caro", "width": 12, "seed": 3})";
  const std::vector<Json> puzzles = puzzles_for(request);
  REQUIRE(puzzles.size() == 2);
  Solver solver(built_in_nnue(), std::size_t{16} << 20);
  for (const Json& puzzle : puzzles) require_sound(puzzle, solver);
  CHECK(puzzles_for(request)[1].dump() == puzzles[1].dump());
}

TEST_CASE("A request for puzzles names what is wrong with it", "[service]") {
  CHECK_THROWS_WITH(puzzles_for(R"({"built_in": true, "rule": "caro"})"),
                    ContainsSubstring("built_in: the built-in puzzles are for"));
  CHECK_THROWS_WITH(puzzles_for(R"({"games": [{"moves": "h8h8"}]})"),
                    ContainsSubstring("games: moves: move 2"));
  CHECK_THROWS_WITH(puzzles_for(R"({"width": 7, "games": [{"moves": "h8"}]})"),
                    ContainsSubstring("7x7"));
  CHECK_THROWS_WITH(puzzles_for(R"({"count": 0})"), ContainsSubstring("count: "));
}

}  // namespace fivefold
