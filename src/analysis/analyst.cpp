#include "analysis/analyst.h"

#include <algorithm>

namespace fivefold {
namespace {

Limits limits_of(Effort effort, int line_count, const std::vector<Cell>& barred) {
  Limits limits = effort.limits();
  limits.line_count = line_count;
  limits.barred = barred;
  limits.analyse = true;
  return limits;
}

// Ends a search from within its reporter.
struct Settled : std::exception {};

}  // namespace

Limits Effort::limits() const {
  Limits limits;
  const Milliseconds time(time_ms);
  if (time_ms > 0) limits.time = TimeBudget{time, time};
  limits.max_depth = depth;
  limits.max_nodes = nodes;
  return limits;
}

Effort Effort::within(const Limits& limits) const {
  if (!limits.time) return *this;
  Effort rest = *this;
  rest.time_ms = std::max<std::int64_t>((limits.time->maximum - limits.elapsed()).count(), 1);
  return rest;
}

Analyst::Analyst(SharedNnue nnue, std::size_t table_bytes, int threads)
    : nnue_(std::move(nnue)), searcher_(nnue_) {
  searcher_.resize_table(table_bytes);
  searcher_.set_thread_count(threads);
}

Report Analyst::analyse(const Game& game, Effort effort, int line_count,
                        const std::vector<Cell>& barred, const Reporter& reporter) {
  // A few more depths may still find a quicker win or a longer resistance.
  constexpr int kSettledDepths = 6;
  Limits limits = limits_of(effort, line_count, barred);

  const Situation situation = situation_of(game);
  int depths_forced = 0;
  Report finished;
  const Reporter keep = [&](const Report& report) {
    finished = report;
    const bool forced = std::all_of(report.best.begin(), report.best.end(),
                                    [](const Variation& line) { return is_forced(line.score); });
    depths_forced = forced ? depths_forced + 1 : 0;
    if (reporter) reporter(report);
    if (depths_forced >= kSettledDepths) throw Settled();
  };
  Report last;
  try {
    last = searcher_.search(situation, limits, *effort.stop, keep);
  } catch (const Settled&) {
    return finished;
  }
  if (finished.best.empty() && last.depth > 0) {
    // Moves that the first depth did not reach have no score at all, so it overrides the limits.
    limits.time.reset();
    limits.max_nodes = 0;
    limits.max_depth = 1;
    last = searcher_.search(situation, limits, kNeverStop, keep);
  }
  // A win needs no finished depth to be true.
  if (finished.best.empty() || (line_count == 1 && is_win(last.best[0].score))) return last;
  finished.nodes = last.nodes;
  finished.elapsed = last.elapsed;
  return finished;
}

Judge Analyst::judge(Effort effort, int line_count, const std::vector<Cell>& barred,
                     std::uint64_t seed) {
  const Search search = [this, effort](const Situation& situation, const Limits& limits) {
    return searcher_.search(situation, limits, *effort.stop);
  };
  return {search, nnue_, limits_of(effort, line_count, barred), *effort.stop, seed};
}

std::vector<Cell> all_cells_but(const Board& board, const std::vector<Cell>& cells) {
  std::vector<Cell> others = board.cells_with(Stone::none);
  for (const Cell cell : cells) std::erase(others, cell);
  return others;
}

}  // namespace fivefold
