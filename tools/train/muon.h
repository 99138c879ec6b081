// The Muon optimiser (Keller Jordan and others, 2024), for the layers after the cells.
//
// Their inputs are sums that rise and fall together, so a gradient points almost wholly one way,
// and Adam learns the other directions slowly. Muon takes equal steps in all of them.
#pragma once

#include "tools/train/float_head.h"

namespace fivefold {

// Sets the layers' weights in `head` to those of `before`, moved against the `momentum` of their
// gradient. Biases and the value's one output are no matrices, and stay as they are.
void take_muon_step(FloatHead& head, const FloatHead& before, const FloatHead& momentum,
                    float rate);

}  // namespace fivefold
