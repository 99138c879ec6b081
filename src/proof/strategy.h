#pragma once

#include <span>

#include "proof/proof.h"

namespace fivefold {

// The winner's move after these replies of the loser, one to each of the winner's earlier moves.
// The proof must be valid. Throws InputError if a reply is illegal or the game is over by then.
Cell proved_move(const Proof& proof, std::span<const Cell> replies);

}  // namespace fivefold
