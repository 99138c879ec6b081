// Looks for a forced win of the side to move, and proves it.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "eval/rated_position.h"
#include "proof/proof.h"
#include "search/limits.h"

namespace fivefold {

// What the winner may play. Each kind includes those before it.
enum class WinKind : std::uint8_t {
  fours,    // VCF, victory by continuous fours
  threats,  // VCT, victory by continuous threats; docs/solving.md says exactly which
  any,      // also quiet moves
};

enum class SolveAnswer : std::uint8_t { win, no_win, unknown };

struct Solution {
  SolveAnswer answer = SolveAnswer::unknown;
  WinKind kind = WinKind::fours;     // of the win, or the kind that was being searched last
  std::optional<WinKind> ruled_out;  // the widest kind of which there is certainly no win
  std::optional<Proof> proof;        // for a win, which need not be the shortest
  std::uint64_t nodes = 0;
};

class Solver {
 public:
  // The network only orders the moves.
  Solver(SharedNnue nnue, std::size_t table_bytes)
      : table_bytes_(table_bytes), rated_(std::move(nnue)) {}

  // Tries the kinds in turn up to `widest`. Only the limits on time and nodes apply, and writing
  // out the proof of a win comes on top of them. The game must not be over.
  Solution solve(const Game& game, WinKind widest, const Limits& limits,
                 const std::atomic<bool>& stop);

 private:
  std::size_t table_bytes_;
  RatedPosition rated_;
};

}  // namespace fivefold
