#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "openings/generator.h"
#include "search/searcher.h"
#include "tools/train/game_file.h"

namespace fivefold {

// One set of weights, searching a fixed number of nodes a move.
class Contestant {
 public:
  Contestant(SharedNnue nnue, std::uint64_t nodes);

  void start_game() { searcher_.clear(); }
  Report think(const Game& game, int line_count);

 private:
  Searcher searcher_;
  std::uint64_t nodes_;
};

// Starts games of every league with a few random stones that a short search finds about even.
class Starter {
 public:
  // The weights judge the stones.
  Starter(SharedNnue nnue, std::uint64_t seed);

  // The same whichever games were started before.
  Game start_of_game(std::int64_t number);

 private:
  OpeningGenerator generator_;
  std::uint64_t seed_;
};

// Plays on until a result is proved. In this share of its moves a player tries one of its next
// best instead, since a search also has to judge the positions after mistakes.
LabelledGame play_out(Game game, const std::array<Contestant*, 2>& players, double exploration,
                      std::uint64_t seed);

}  // namespace fivefold
