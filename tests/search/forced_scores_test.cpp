// Positions in which a forced score depends on a move that is easily overlooked.
#include "helpers/catch.h"
#include "helpers/forced_games.h"
#include "search/searches.h"

namespace fivefold {

TEST_CASE("A defence far from every stone is found", "[search]") {
  const Symmetry symmetry = GENERATE(from_range(symmetries_of_grid(Board(15, 15))));
  const Rule rule = symmetry.transposes ? Rule::standard : Rule::freestyle;
  Game game = played_game(rule, 15, 15, kFarDefenceMoves, symmetry);
  const Limits limits = lines_within(1, 30000);
  for (const Report& report :
       {analysis_of(game, limits),
        Searcher(built_in_nnue()).search(situation_of(game), limits, std::atomic<bool>())}) {
    CHECK(report.best.at(0).moves[0] == cell_at("h8"));
    CHECK_FALSE(is_loss(report.best[0].score));
  }

  const Cell last = game.moves().back();
  game.undo();
  CHECK_FALSE(is_win(analysis_of(game, only_move(game, last, 30000)).best.at(0).score));
}

TEST_CASE("A search that is cut off before the far defence announces no loss", "[search]") {
  const Game game = played_game(Rule::freestyle, 15, 15, kFarDefenceMoves);
  Searcher searcher(built_in_nnue());
  for (std::uint64_t nodes = 100; nodes < 6000; nodes += 97) {
    searcher.clear();
    const Report report =
        searcher.search(situation_of(game), lines_within(1, nodes), std::atomic<bool>());
    CAPTURE(nodes);
    REQUIRE_FALSE(is_loss(report.best.at(0).score));
  }
}

TEST_CASE("Black loses when only forbidden cells are left", "[search]") {
  const Symmetry symmetry = GENERATE(from_range(symmetries_of_grid(Board(7, 9))));
  const Game game = played_game(Rule::renju, 7, 9, kNoMoveSoonMoves, symmetry);
  const std::map<Cell, Score> scores = scores_by_move(analysis_of(game, lines_within(5, 5000)));
  const std::vector<Cell> losing = symmetry.image_of(parse_moves("b6c5"), game.board());
  REQUIRE(scores.size() == 5);
  for (const auto& [move, score] : scores) {
    CHECK(is_loss(score) == (move == losing[0] || move == losing[1]));
  }
}

TEST_CASE("An only move that makes five is a win", "[search]") {
  const Game game = played_game(Rule::freestyle, 15, 15, "e8e1f8f1g8g1h8h1");
  for (const Cell five : parse_moves("d8i8")) {
    const Report report =
        Searcher(built_in_nnue())
            .search(situation_of(game), only_move(game, five, 100), std::atomic<bool>());
    CHECK(report.best.at(0).score == win_in(1));
  }
}

}  // namespace fivefold
