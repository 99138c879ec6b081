// The network's arithmetic. Every instruction set gives exactly the same results.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "eval/filter.h"
#include "eval/layers.h"
#include "eval/tracks.h"
#include "lines/position.h"

namespace fivefold {

// New versions of some cells, and where their numbers go.
struct CellUpdate {
  const Channels* rows;       // by Window
  const CellLines* versions;  // by version, as is `cells`
  Channels* cells;
  const std::uint8_t* regions;  // by CellId
  int first;
  int end;
};

// Those versions again, once their numbers are known.
struct TrackUpdate {
  const Channels* gates;  // by the indices of CellGates
  const CellLines* versions;
  const Channels* cells;
  const CellTracks* tracks;  // by CellId
  int first;
  int end;
};

// What the value is worked out from.
struct BoardSums {
  const RegionSums* regions;
  std::span<const TrackSums> tracks;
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

// In kCellOne * kTapOne.
using FilteredCell = Factors;

using Hidden = std::array<std::int16_t, kHiddenSize>;

struct Kernels {
  std::string_view name;

  // Works out the new cells, and moves each region's sum from the old version to the new.
  void (*update)(const CellUpdate& update, const RegionSums& before, RegionSums& after);

  // Moves the tracks' sums likewise.
  void (*update_tracks)(const TrackUpdate& update, std::span<const TrackSums> before,
                        TrackSums* after);

  // Returns the value as a signal, and leaves the first hidden layer for the policy.
  int (*value)(const std::array<Head, 2>& heads, int mover, const BoardSums& sums, Hidden& hidden);

  // Chooses the weights with which this position's cells are rated.
  void (*policy_weights)(const Head& head, int mover, const Hidden& hidden, PolicyWeights& weights);

  // Replaces each version by the policy of that cell, in kSignalOne * kCellOne to a logit.
  void (*policy)(const Factors& weights, const Channels* cells, std::int32_t* versions, int count);

  // The same for one cell that has taken in its neighbours, which is left in `filtered`.
  std::int32_t (*filtered_policy)(const Factors& weights, const FilterInput& input,
                                  FilteredCell& filtered);

  // What the move layer adds to that.
  std::int32_t (*judge_move)(const Head& head, int mover, const PolicyWeights& weights,
                             const FilteredCell& filtered);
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
