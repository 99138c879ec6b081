#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "search/searcher.h"
#include "tools/cli/game_flags.h"
#include "tools/train/game_file.h"

namespace fivefold {

// The kinds of game to learn from, each as often as it is listed: Gomocup's leagues.
constexpr std::array<GameKind, 10> kTrainingKinds = {{
    {Rule::freestyle, 15, 15},
    {Rule::freestyle, 20, 20},
    {Rule::standard, 15, 15},
    {Rule::renju, 15, 15},
    {Rule::caro, 15, 15},
    {Rule::freestyle, 15, 15},
    {Rule::freestyle, 20, 20},
    {Rule::standard, 15, 15},
    {Rule::renju, 15, 15},
    {Rule::caro_overline, 15, 15},
}};

// One set of weights, searching a fixed number of nodes a move.
class Contestant {
 public:
  Contestant(std::shared_ptr<const Weights> weights, std::uint64_t nodes);

  void start_game() { searcher_.clear(); }
  Report think(const Game& game, int line_count);

 private:
  Searcher searcher_;
  std::uint64_t nodes_;
};

// A few random stones that a short search finds about even.
Game balanced_start(const GameKind& kind, std::uint64_t seed);

// Plays on until a result is proved. In this share of its moves a player tries one of its next
// best instead, since a search also has to judge the positions after mistakes.
LabelledGame play_out(Game game, const std::array<Contestant*, 2>& players, double exploration,
                      std::uint64_t seed);

}  // namespace fivefold
