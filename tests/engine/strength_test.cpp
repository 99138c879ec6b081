#include <set>

#include "engine/player.h"
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"

namespace fivefold {
namespace {

std::unique_ptr<Player> player_of_strength(int strength, std::uint64_t seed = 1) {
  Options options;
  std::unique_ptr<Player> player = make_strength_player(options.weights, seed);
  options.strength = strength;
  player->configure(options);
  return player;
}

Cell chosen_by(Player& player, const Game& game, Limits limits = {}) {
  limits.max_nodes = 2000;
  const std::atomic<bool> never = false;
  return player.choose(situation_of(game), limits, never, {}).best.at(0).moves.at(0);
}

// Every move must be legal.
Game played_out(Player& black, Player& white, Rule rule = Rule::freestyle, int side = 15) {
  Game game(rule, side, side);
  while (!game.is_over()) {
    game.play_all({chosen_by(game.to_move() == Colour::black ? black : white, game)});
  }
  return game;
}

int times_chosen(int strength, const std::string& moves, const std::string& wanted,
                 const Limits& limits = {}) {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves(moves));
  const std::unique_ptr<Player> player = player_of_strength(strength);
  int count = 0;
  for (int round = 0; round < 100; ++round) {
    if (chosen_by(*player, game, limits) == cell_at(wanted)) ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("other weights change the moves that come to a weakened player's mind", "[engine]") {
  // These rate the cells far from the last move highest. With two stones down, the one move that
  // comes to mind is played unsearched.
  Weights shy = Nnue().weights();
  for (Family& family : shy.families) family.head.nearness[0].back() = kMaxWeight;
  Game game(Rule::freestyle, 20, 20);
  game.play_all(parse_moves("b2s19"));
  Options options;
  options.strength = 30;
  const std::unique_ptr<Player> player = make_strength_player(options.weights, 1);
  const auto times_far = [&] {
    player->configure(options);
    int count = 0;
    for (int round = 0; round < 50; ++round) count += chosen_by(*player, game).x < 10 ? 1 : 0;
    return count;
  };
  CHECK(times_far() < 45);
  options.weights = std::make_shared<Nnue>(shy);
  CHECK(times_far() == 50);
}

TEST_CASE("a higher strength wins more", "[engine][slow]") {
  for (const auto& [low, high] : {std::pair(0, 30), std::pair(30, 70)}) {
    const std::unique_ptr<Player> weak = player_of_strength(low);
    const std::unique_ptr<Player> strong = player_of_strength(high);
    int wins = 0;
    for (int pair = 0; pair < 10; ++pair) {
      if (played_out(*strong, *weak).winner() == Colour::black) ++wins;
      if (played_out(*weak, *strong).winner() == Colour::white) ++wins;
    }
    CHECK(wins >= 14);
  }
}

TEST_CASE("weak games are legal and varied under every rule", "[engine]") {
  const std::unique_ptr<Player> player = player_of_strength(10);
  std::set<std::string> games;
  for (const Rule rule : kRules) {
    for (int round = 0; round < 4; ++round) {
      games.insert(format_moves(played_out(*player, *player, rule, 11).moves()));
    }
  }
  CHECK(games.size() == 20);
}

TEST_CASE("every level opens on the centre", "[engine]") {
  for (const int strength : {0, 30, 75}) CHECK(times_chosen(strength, "", "h8") == 100);
}

TEST_CASE("the weakest level takes every five, and overlooks a four now and then", "[engine]") {
  const std::string four = "h8g8i8h9j8i9k8";
  CHECK(times_chosen(0, four + "a1", "l8") == 100);
  CHECK(times_chosen(0, four, "l8") > 70);
  CHECK(times_chosen(0, four, "l8") < 100);
  CHECK(times_chosen(20, four, "l8") == 100);

  Limits analysis;
  analysis.analyse = true;
  CHECK(times_chosen(0, four, "l8", analysis) == 100);
  Limits barring;
  barring.barred = {cell_at("l8")};
  CHECK(times_chosen(0, four + "a1", "l8", barring) == 0);
}

}  // namespace fivefold
