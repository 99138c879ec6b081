#pragma once

#include <array>

#include "tools/train/model.h"

namespace fivefold {

// A number for each of a cell's channels: Black's view, then White's.
using Views = std::array<Block, 2>;

constexpr float kCellLimit = static_cast<float>(kMaxCellEntry) / kCellOne;
constexpr float kSignalLimit = static_cast<float>(kMaxSignal) / kSignalOne;

struct FloatCell {
  Views views;
  Views gradient;  // whatever reads the views adds to it
};

}  // namespace fivefold
