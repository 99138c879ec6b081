// The 26 renju openings: every way to put move 1 on the centre, 2 beside it and 3 within two steps.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"

namespace fivefold {

struct NamedOpening {
  std::string_view code;  // D for direct or I for indirect, and a number
  std::string_view name;
  std::string_view moves;  // on 15x15, as the books give them

  // As in "D4 Kagetsu".
  std::string title() const { return std::string(code) + " " + std::string(name); }
};

std::span<const NamedOpening> named_openings();

// The one that a renju game began with, turned or mirrored in any way. Empty if there is none.
std::string opening_title(const Game& game);

}  // namespace fivefold
