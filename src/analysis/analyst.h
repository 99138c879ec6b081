// Searches positions for people, who need every line of a report to be of the same depth.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "openings/judge.h"
#include "search/searcher.h"

namespace fivefold {

inline const std::atomic<bool> kNeverStop = false;

// For one position. A limit of 0 means none.
struct Effort {
  std::int64_t time_ms = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
  const std::atomic<bool>* stop = &kNeverStop;  // another thread sets it to end the work now

  bool has_limit() const { return time_ms != 0 || depth != 0 || nodes != 0; }
  // All of the time is used.
  Limits limits() const;
  // The same, with only the time that is left of those limits.
  Effort within(const Limits& limits) const;
};

class Analyst {
 public:
  Analyst(SharedNnue nnue, std::size_t table_bytes, int threads);

  // The best `line_count` moves that are not barred, as of the last finished depth. It ends early
  // once all of them are forced results. The report has no line if there is no such move.
  Report analyse(const Game& game, Effort effort, int line_count, const std::vector<Cell>& barred,
                 const Reporter& reporter = {});

  // For a balance search or for advice, within the same limits. This must outlive it.
  Judge judge(Effort effort, int line_count, const std::vector<Cell>& barred,
              std::uint64_t seed = 0);

 private:
  SharedNnue nnue_;
  Searcher searcher_;
};

// The empty cells other than these: what to bar in order to ask about them alone.
std::vector<Cell> all_cells_but(const Board& board, const std::vector<Cell>& cells);

}  // namespace fivefold
