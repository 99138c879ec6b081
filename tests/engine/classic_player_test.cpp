#include "engine/player.h"
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

std::string classic_move(Player& player, std::string_view moves, int side = 15,
                         Rule rule = Rule::freestyle, std::string_view barred = "") {
  Game game(rule, side, side);
  game.play_all(parse_moves(moves));
  Limits limits;
  limits.barred = parse_moves(barred);
  return format_moves(player.choose(situation_of(game), limits, false, {}).best.at(0).moves);
}

}  // namespace

TEST_CASE("line-score plays the greatest sum", "[engine]") {
  const auto player = make_line_score_player();
  // The eight neighbours tie at 280 + 160; of the four nearest the centre, the top one is taken.
  CHECK(classic_move(*player, "h8") == "h7");
  CHECK(classic_move(*player, "j10", 19) == "j9");
  // A stone in the corner lies in one window of e5: 220 + 190 beats the 400 of the open board.
  CHECK(classic_move(*player, "a1") == "e5");
  CHECK(classic_move(*player, "s19", 19) == "o15");
  // From the edge, d5, h5 and l5 each share one window with it, but d5 and l5 are near a side.
  CHECK(classic_move(*player, "h1") == "h5");
  CHECK(classic_move(*player, "s10", 19) == "o10");
  // At g8 and j8 Black has 3 x 90 + 30 + 10 + 150, White 10 + 150; g8 is nearer the centre.
  CHECK(classic_move(*player, "h8a1i8") == "g8");
}

TEST_CASE("ray-weight plays the greatest weight, its own on a tie", "[engine]") {
  const auto player = make_ray_weight_player();
  CHECK(classic_move(*player, "h8") == "h7");
  // Every cell of the three rays weighs 1, and the end of the diagonal is nearest the centre.
  CHECK(classic_move(*player, "a1") == "d4");
  CHECK(classic_move(*player, "s19", 19) == "p16");
  CHECK(classic_move(*player, "s10", 19) == "p10");
  // Both colours reach 1 and no more: Black's own d4 beats the cells by White's central stone.
  CHECK(classic_move(*player, "a1j10", 19) == "d4");
  // c1 and d1 weigh 1 + 2 for Black, while White has only 1 anywhere.
  CHECK(classic_move(*player, "a1h8b1") == "d1");
}

TEST_CASE("Classic players win, else block, and never foul", "[engine]") {
  const auto player = GENERATE(make_line_score_player, make_ray_weight_player)();
  CHECK(classic_move(*player, "") == "h8");
  CHECK(classic_move(*player, "", 19) == "j10");
  CHECK(classic_move(*player, "", 20) == "k11");
  CHECK(classic_move(*player, "", 15, Rule::freestyle, "h8") == "h7");
  CHECK(classic_move(*player, "a1f8b1g8c1h8d1i8") == "e1");
  CHECK(classic_move(*player, "a1f8b1g8c1h8d1") == "e1");

  // e1 would make six, which wins only in freestyle; in standard Black blocks White's four.
  const std::string_view six = "a1a9b1a10c1a11d1o15f1o1a8a12";
  CHECK(classic_move(*player, six) == "e1");
  CHECK(classic_move(*player, six, 15, Rule::standard) == "a13");

  // The only block, e1, is an overline.
  const std::string_view trap = "a1e2b1e3c1e4d1o15f1o13e6e5";
  CHECK(classic_move(*player, trap, 15, Rule::standard) == "e1");
  CHECK(classic_move(*player, trap, 15, Rule::renju) != "e1");
}

}  // namespace fivefold
