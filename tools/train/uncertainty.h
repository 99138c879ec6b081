// Teaches weights how far their evaluations are to be trusted. It changes no evaluation or rating.
#pragma once

#include <iosfwd>

#include "eval/weights.h"
#include "tools/train/dataset.h"

namespace fivefold {

// Fits each rule that has a thousand positions for each of its families, and prints the share of
// the errors' variance that it explains in the held-out ones.
void fit_uncertainty(Weights& weights, const Dataset& dataset, std::ostream& out);

}  // namespace fivefold
