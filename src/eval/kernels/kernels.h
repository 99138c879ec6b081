// The network's arithmetic. Every instruction set gives exactly the same results.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "eval/crossings.h"
#include "eval/filter.h"
#include "eval/layers.h"
#include "eval/tracks.h"
#include "lines/position.h"

namespace fivefold {

// New versions of some cells, and where their numbers go.
struct CellUpdate {
  const Channels* rows;       // by Window
  const Channels* crossings;  // as in Network
  const CellLines* versions;  // by version, as is `cells`
  Channels* cells;
  const std::uint8_t* regions;  // by CellId
  int first;
  int end;
};

// The cells that use the tracks, once their numbers are known.
struct TrackInput {
  const Gate* gates;      // as in Network
  const Channels* cells;  // by version
  int track_count;
  std::span<const ActiveCell> active;
};

// What the value is worked out from.
struct BoardSums {
  const RegionSums* regions;
  const Received* received;
};

// One cell with its neighbours.
struct FilterInput {
  const Channels* cells;          // by version
  const std::uint16_t* versions;  // by CellId
  const Factors* taps;
  const Neighbour* neighbours;
  int count;
  CellId cell;
};

using Hidden = std::array<std::int16_t, kHiddenSize>;

struct Kernels {
  std::string_view name;

  // Works out the new cells, and moves each region's sum from the old version to the new.
  void (*update)(const CellUpdate& update, const RegionSums& before, RegionSums& after);

  void (*follow_tracks)(const TrackInput& input, Received& received);

  // Returns the value as a signal, and leaves the first hidden layer for the policy.
  int (*value)(const std::array<Head, 2>& heads, int mover, const BoardSums& sums, Hidden& hidden);

  // Chooses the weights with which this position's cells are rated.
  void (*policy_weights)(const Head& head, int mover, const Hidden& hidden, Factors& weights);

  // Replaces each version by the policy of that cell, in kSignalOne * kCellOne to a logit.
  void (*policy)(const Factors& weights, const Channels* cells, std::int32_t* versions, int count);

  // The same for one cell that has taken in its neighbours.
  std::int32_t (*filtered_policy)(const Factors& weights, const FilterInput& input);
};

// Those that this processor can run: the scalar reference first, the fastest last.
std::vector<Kernels> available_kernels();

// Each is defined only where the compiler targets its processor family.
Kernels scalar_kernels();
Kernels avx2_kernels();
Kernels avx512_kernels();
Kernels neon_kernels();
Kernels wasm_kernels();

}  // namespace fivefold
