// The units that a grown network has gained are all zero. Their clips would hold them there, so
// they could never learn.
#pragma once

#include <cstdint>

#include "eval/weights.h"

namespace fivefold {

// Gives each such unit random inputs. No other unit reads it yet, so no result changes.
void wake_idle_units(Weights& weights, std::uint64_t seed);

// Those that a network can do without.
enum class Stage : std::uint8_t { regions, tracks };

// Makes all its units idle, so that they learn nothing. Idle regions still take their time.
void drop_stage(Weights& weights, Stage stage);

}  // namespace fivefold
