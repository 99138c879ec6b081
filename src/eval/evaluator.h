#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/kernels/kernels.h"
#include "eval/network.h"
#include "eval/rated_move.h"
#include "lines/position.h"

namespace fivefold {

// The NNUE's value and policy for one Position. Its accumulators, the regions' sums,
// catch up with the moves only when asked, so a position that the search passes through costs
// nothing here, and neither does an undo.
class Evaluator {
 public:
  Evaluator(const Network& network, const Kernels& kernels);

  // From the mover's side, in the search's points: see Scale.
  int evaluate(const Position& position);

  // By how many points a short search is expected to differ from the evaluation.
  int uncertainty(const Position& position);
  // What that is worked out from.
  const Hidden& hidden(const Position& position) { return valued_frame(position).hidden; }

  // Writes one move for each of the cells, and returns their number.
  int rate_moves(const Position& position, const CellSet& cells, RatedMove* moves);

 private:
  // What is known of the position at one ply. Each part is good while its stamp is the ply's.
  struct Frame {
    RegionSums sums{};
    std::vector<ActiveCell> active;  // goes with the value
    Hidden hidden{};
    int value = 0;
    std::uint64_t sums_stamp = 0;
    std::uint64_t value_stamp = 0;
  };

  void filter_likeliest(const Position& position, const Factors& weights,
                        std::span<RatedMove> moves);
  std::span<const ActiveCell> list_active(const Position& position);
  const Frame& valued_frame(const Position& position);
  const Frame& summed_frame(const Position& position, int ply);
  void map_board(const Position& position);

  const Network* network_;
  Kernels kernels_;
  std::vector<Frame> frames_;
  std::vector<Channels> cells_;  // by version
  Cell mapped_size_{};           // of the board that the next two are for
  std::array<std::uint8_t, kMaxCells> regions_{};
  std::array<CellTracks, kMaxCells> tracks_{};
  std::array<std::int32_t, kMaxCells> policies_{};
};

}  // namespace fivefold
