// Zobrist hashing: a position's key is the xor of one random number for each stone, one for the
// mover and one for the kind of game. The numbers are computed when needed, not kept in a table.
#pragma once

#include <cstdint>

#include "lines/cell_set.h"
#include "support/random.h"

namespace fivefold {

constexpr std::uint64_t kWhiteToMoveKey = scramble(~std::uint64_t{0});

constexpr std::uint64_t stone_key(CellId cell, Stone stone) {
  return scramble(0x9e3779b97f4a7c15 * (4 * cell + static_cast<int>(stone)));
}

// What a move changes in the key.
constexpr std::uint64_t move_key(CellId cell, Colour mover) {
  return stone_key(cell, stone_of(mover)) ^ kWhiteToMoveKey;
}

}  // namespace fivefold
