// Positions in which even a brain that moves at random shows how it sees the board.
#pragma once

#include <cstdint>
#include <vector>

#include "game/game_kind.h"

namespace fivefold {

// Each is a list of moves, Black first, with no five in it.

// Three stones near the centre.
std::vector<Cell> short_opening(const GameKind& kind);

enum class BoardEdge : std::uint8_t { top, bottom };

// Full but for at most four cells along one edge. None of them is free once its column and row are
// swapped or both are off by one.
std::vector<Cell> crowded_position(const GameKind& kind, BoardEdge free_edge);

// Nearly full, with Black to move. The first free cells, and most of them, make six in a row.
std::vector<Cell> crowded_overlines(const GameKind& kind);

// Black can make six in a row at kSixthStone, but must block a four. It needs a side of 7.
std::vector<Cell> overline_or_block();
constexpr Cell kSixthStone = {3, 1};

}  // namespace fivefold
