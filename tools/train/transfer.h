// Freestyle has the most labels, and most of what they teach holds under the other rules too.
#pragma once

#include "eval/weights.h"

namespace fivefold {

// Replaces the rule's network with freestyle's, as a start for training.
void transfer_freestyle(Weights& weights, Rule rule);

}  // namespace fivefold
