// The game that a command works on: typed moves, or a psq or SGF file.
#pragma once

#include <optional>
#include <string>

#include "cli/game_flags.h"
#include "records/game_record.h"

namespace fivefold {

struct LoadedGame {
  Game game;
  GameRecord record;  // the names and the result, if a file gave any
  bool is_whole;      // the game was finished, and all of it was asked for
};

// The record's moves, less a last one that lost by being forbidden. Throws InputError.
Game replay(const GameRecord& record, Rule rule);

class GameInput {
 public:
  // --rule, --size, --game and --at.
  void add_flags(Flags& flags);

  // Whether --rule and --size, if given, are those of the game.
  bool allows(const Game& game) const;

  // Takes the rule and size of this game, as if the flags had given them.
  void assume(const Game& game);

  // One operand that names a file, or any number that hold moves. Throws InputError.
  LoadedGame load(const Arguments& operands) const;

  // Throws InputError if no move is left to make.
  static void require_unfinished(const Game& game);

 private:
  bool fits(const Board& board) const;
  GameRecord read_record(const Arguments& operands) const;

  std::optional<Rule> rule_;
  std::optional<GameKind> size_;
  int game_number_ = 1;
  int at_ = -1;
};

}  // namespace fivefold
