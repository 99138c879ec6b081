// Looks for forced wins, and proves them.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "eval/rated_position.h"
#include "proof/checker.h"
#include "search/limits.h"
#include "solver/win_kind.h"

namespace fivefold {

// What a problem setter asks beyond a win.
struct Demands {
  bool shortest = false;
  bool all_moves = false;  // with `shortest`, those that win as quickly
};

struct Solution {
  SolveAnswer answer = SolveAnswer::unknown;
  WinKind kind = WinKind::fours;     // of the win, or the kind that was being searched last
  std::optional<WinKind> ruled_out;  // the widest kind of which there is certainly no win
  std::optional<Proof> proof;        // for a win
  CheckedProof checked;              // what the checker made of it
  // The five comes by then. Where Black is left without a move, a move and a five count as well.
  int plies = 0;
  std::uint64_t nodes = 0;

  // As far as they were demanded. The moves are in reading order.
  bool is_shortest = false;         // a quicker win was ruled out
  std::vector<Cell> winning_moves;  // each with a proof that passed the checker
  std::vector<Cell> undecided_moves;
};

// What the opponent would win by if the mover passed, and the moves that stop it.
struct Danger {
  Solution threat;              // its nodes are those of the defences too
  std::vector<Cell> defences;   // a win was ruled out after them; none without a threat
  std::vector<Cell> undecided;  // a win was neither found nor ruled out after them
};

// Of the limits, only time, nodes and barred first moves apply. The games must not be over.
class Solver {
 public:
  // The network has no say in what counts as proved.
  Solver(SharedNnue nnue, std::size_t table_bytes)
      : nnue_(std::move(nnue)), table_bytes_(table_bytes), rated_(nnue_) {}

  // Tries the kinds in turn up to `widest`. Writing out and checking the proof of a win may come on
  // top of the limits.
  Solution solve(const Game& game, WinKind widest, const Limits& limits,
                 const std::atomic<bool>& stop, Demands demands = {});

  Danger find_danger(const Game& game, WinKind widest, const Limits& limits,
                     const std::atomic<bool>& stop);

 private:
  class Inquiry;

  SharedNnue nnue_;
  std::size_t table_bytes_;
  RatedPosition rated_;
};

}  // namespace fivefold
