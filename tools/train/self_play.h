#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "openings/generator.h"
#include "search/searcher.h"
#include "tools/train/game_file.h"
#include "tools/train/leagues.h"

namespace fivefold {

// What a move may take: its share of the game's time if there is one, or else a time of its own, or
// else the nodes. Only nodes repeat exactly.
struct Allowance {
  std::uint64_t nodes = 400;
  std::int64_t milliseconds = 0;
  std::int64_t game_milliseconds = 0;  // for each side

  Allowance times(double factor) const;
};

struct PlayPlan {
  std::int64_t games = 400'000;
  Allowance allowance{};
  Leagues leagues = all_leagues();
  double exploration = 0.12;  // for labelled games: the share of moves not chosen by the search
  int threads = 1;
  std::uint64_t seed = 1;
};

// One network, searching every move with the same allowance.
class Contestant {
 public:
  Contestant(const SharedNnue& nnue, const Leagues& leagues, Allowance allowance);

  void set_margins(const Margins& margins) { searcher_.set_margins(margins_ = margins); }
  void start_game();
  Report think(const Game& game);

 private:
  std::vector<std::shared_ptr<const Network>> networks_;  // held, so that each is built only once
  Searcher searcher_;
  Margins margins_;
  Allowance allowance_;
  Clock::duration spent_{};  // in this game
};

// Random stones for self-play need only leave a fight. Those of a match must be nearly even, or
// they decide both games of their pair.
constexpr OpeningRecipe kSelfPlayStarts = {
    .fewest_stones = 2, .most_stones = 10, .nodes = 600, .margin = 0.25};
constexpr OpeningRecipe kMatchStarts = {
    .fewest_stones = 2, .most_stones = 10, .nodes = 3000, .margin = 0.15};

// Starts games of the leagues in turn.
class Starter {
 public:
  // The network judges the stones.
  Starter(const OpeningRecipe& recipe, SharedNnue nnue, Leagues leagues, std::uint64_t seed);

  // The same whichever games were started before.
  Game start_of_game(std::int64_t number);

 private:
  OpeningGenerator generator_;
  Leagues leagues_;
  std::uint64_t seed_;
};

// Plays both sides, and labels every searched move. Now and then it plays a worse move.
LabelledGame label_game(Game game, Contestant& player, double exploration, std::uint64_t seed);

// The half points of `first`, 0 to 4, from a game with each colour. A game ends at a proved win,
// or once both see it as won or as level.
int play_pair(const Game& start, Contestant& first, Contestant& second);

// One network against itself, with other margins in each pair of games.
class MarginsMatch {
 public:
  MarginsMatch(const SharedNnue& weights, const PlayPlan& plan);

  // The half points of the first side.
  int play(std::int64_t pair, const std::array<Margins, 2>& sides);

 private:
  Starter starter_;
  Contestant first_;
  Contestant second_;
};

}  // namespace fivefold
