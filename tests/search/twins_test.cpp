#include "helpers/catch.h"
#include "search/searches.h"

namespace fivefold {

TEST_CASE("Mirror twins get one score", "[search]") {
  const Game game = GENERATE(
      played_game(Rule::renju, 15, 15, "h8h9h6"), played_game(Rule::freestyle, 15, 15, "h8"),
      played_game(Rule::standard, 20, 20, "j10k11"), played_game(Rule::caro, 9, 12, "e5e7"),
      played_game(Rule::freestyle, 6, 6, ""));
  const Board& board = game.board();
  const std::vector<Symmetry> symmetries = symmetries_of_stones(board);
  REQUIRE(symmetries.size() > 1);
  const Report report = analysis_of(game, lines_within(kMaxCells, 20000));
  const std::map<Cell, Score> scores = scores_by_move(report);
  REQUIRE(std::ssize(scores) == board.count(Stone::none));
  for (const Variation& line : report.best) {
    for (const Symmetry symmetry : symmetries) {
      REQUIRE(scores.at(symmetry.image_of(line.moves[0], board)) == line.score);
    }
    Game continued = game;
    REQUIRE_NOTHROW(continued.play_all(line.moves));
  }
}

TEST_CASE("Mirror twins get one score when each is asked about alone", "[search]") {
  const Game game = played_game(Rule::renju, 15, 15, "h8h9h6");
  const Variation left = analysis_of(game, only_move(game, cell_at("g10"), 3000)).best.at(0);
  const Variation right = analysis_of(game, only_move(game, cell_at("i10"), 3000)).best.at(0);
  CHECK(left.moves[0] == cell_at("g10"));
  CHECK(right.moves == Symmetry{.mirrors_x = true}.image_of(left.moves, game.board()));
  CHECK(right.score == left.score);
}

}  // namespace fivefold
