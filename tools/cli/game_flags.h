// The flags that say which game is played, alike in every command.
#pragma once

#include "game/game.h"
#include "tools/cli/flags.h"

namespace fivefold {

struct GameKind {
  Rule rule = Rule::freestyle;
  int width = 15;
  int height = 15;

  Game new_game() const { return {rule, width, height}; }
  // From "15" or "20x10". Throws InputError.
  void set_size(const std::string& text);
  // As in "renju 15x15".
  std::string description() const;
};

// The help of --rule and --size, less the default.
constexpr const char* kRuleHelp =
    "freestyle, standard, renju, caro or caro-overline, or the protocol's number";
constexpr const char* kSizeHelp = "the board's side from 5 to 32, or WxH";

// --rule and --size.
void add_game_flags(Flags& flags, GameKind& kind);

}  // namespace fivefold
