#include "analysis/cell_ratings.h"

#include "eval/rated_position.h"

namespace fivefold {

std::vector<RatedMove> rate_cells(const Game& game, SharedNnue nnue) {
  RatedPosition rated(std::move(nnue));
  rated.set_up(situation_of(game));
  return rated.legal_moves(rated.position().empty_cells());
}

}  // namespace fivefold
