#pragma once

#include <vector>

#include "solver/proof_search.h"

namespace fivefold {

// Writes out a win that the search has found within `plies`. Unlike the search, it answers every
// defence, however hopeless.
std::vector<ProofStep> build_proof(ProofSearch& search, Position& position, WinKind kind,
                                   int plies);

}  // namespace fivefold
