#include "analysis/review.h"

#include "game/notation.h"
#include "game/symmetry.h"
#include "helpers/catch.h"
#include "helpers/forced_games.h"

namespace fivefold {
namespace {

std::vector<ReviewedMove> review_of(std::string_view moves, std::uint64_t nodes,
                                    std::size_t first_judged = 0, Symmetry symmetry = {}) {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(symmetry.image_of(parse_moves(moves), game.board()));
  Analyst analyst(built_in_nnue(), std::size_t{16} << 20, 1);
  std::size_t done = 0;
  std::vector<ReviewedMove> review = review_game(
      game, analyst, {.nodes = nodes}, [&](std::size_t count) { done = count; }, first_judged);
  CHECK(done == game.moves().size());
  return review;
}

// A won position follows a losing move and a lost one a winning move, and the other way round.
void check_carried(const std::vector<ReviewedMove>& moves) {
  for (std::size_t i = 1; i < moves.size(); ++i) {
    CAPTURE(i);
    CHECK(moves[i].score <= moves[i].best.score);
    if (!moves[i - 1].judged) continue;
    CHECK(is_win(moves[i - 1].score) == is_loss(moves[i].best.score));
    CHECK(is_loss(moves[i - 1].score) == is_win(moves[i].best.score));
  }
}

}  // namespace

TEST_CASE("Moves before the first to be judged have no flaw", "[analysis]") {
  // Black misses its open four with the seventh move and with the ninth.
  const std::size_t first = GENERATE(0, 6, 7, 9, 50);
  const std::vector<ReviewedMove> moves = review_of("h8a1i8o1j8a15c3o15m3", 500, first);
  REQUIRE(moves.size() == 9);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    CHECK(moves[i].judged == (i >= first));
    CHECK((moves[i].judged || moves[i].flaw == Flaw::none));
  }
  CHECK((moves[6].flaw == Flaw::missed_win) == (first <= 6));
  CHECK((moves[8].flaw == Flaw::missed_win) == (first <= 8));
}

TEST_CASE("A review names the move that let a proved win go", "[analysis][slow]") {
  constexpr std::string_view kMoves =
      "j4k7l8i7l7l6j8k8k6j5h7j10g6i8i6h6f9k10g8e10g9g7k11f11d9e9f8l10i10m10n10f7e8h8d7g10d8c8d6e7d"
      "5";
  const auto [nodes, symmetry] = GENERATE(table<int, Symmetry>(
      {{10000, {}}, {10000, {.transposes = true}}, {20000, {.mirrors_x = true}}}));
  const std::vector<ReviewedMove> moves = review_of(kMoves, nodes, 22, symmetry);
  check_carried(moves);
  CHECK(moves[27].flaw == Flaw::missed_win);
}

TEST_CASE("A review carries proved results both ways, however short its searches",
          "[analysis][slow]") {
  const std::vector<std::vector<std::string>> rows = test_data_rows("forced-wins.txt");
  Analyst player(built_in_nnue(), std::size_t{1} << 20, 1);
  int forced = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    REQUIRE(rows[i][0] + " " + rows[i][1] == "0 15");
    Game game(Rule::freestyle, 15, 15);
    game.play_all(parse_moves(rows[i][2]));
    const std::size_t given = game.moves().size();
    while (!game.is_over() && game.moves().size() < given + 24) {
      game.play(player.analyse(game, {.nodes = 1000}, 1, {}).best[0].moves[0]);
    }
    const std::string text = format_moves(game.moves());
    CAPTURE(text);
    const std::vector<ReviewedMove> moves = review_of(text, 300, given);
    check_carried(moves);
    for (const ReviewedMove& move : moves) forced += is_forced(move.score) ? 1 : 0;
  }
  CHECK(forced > 20);
}

TEST_CASE("A review blames the move that missed a far defence", "[analysis]") {
  const std::uint64_t nodes = GENERATE(1, 300, 10000);
  const std::vector<ReviewedMove> moves =
      review_of(std::string(kFarDefenceMoves) + "a15j8", nodes, 40);
  CHECK_FALSE(is_win(moves[40].score));
  CHECK(moves[41].flaw == Flaw::blunder);
  if (nodes > 300) CHECK(moves[41].best.moves[0] == cell_at("h8"));
}

TEST_CASE("A mirror twin of the best move is the best move", "[analysis]") {
  const std::vector<ReviewedMove> first = review_of("h8a1", 2000, 1);
  for (const Symmetry symmetry : symmetries_of_grid(Board(15, 15))) {
    const Cell twin = symmetry.image_of(first[1].best.moves[0], Board(15, 15));
    const ReviewedMove move = review_of("h8" + format_cell(twin), 2000, 1)[1];
    CHECK(move.best.moves[0] == twin);
    CHECK(move.score == first[1].best.score);
  }
}

}  // namespace fivefold
