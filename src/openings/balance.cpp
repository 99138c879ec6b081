#include "openings/balance.h"

#include <algorithm>
#include <cstdlib>

#include "search/twins.h"

namespace fivefold {
namespace {

Twins twins_outside(const Board& board, const std::vector<Cell>& barred) {
  CellSet allowed;
  for (const Cell cell : board.cells_with(Stone::none)) allowed.insert(id_of(cell));
  for (const Cell cell : barred) allowed.erase(id_of(cell));
  return {board, allowed};
}

}  // namespace

Report search_balance(Judge& judge, const Situation& situation, Balance balance,
                      const Reporter& reporter) {
  const Limits& limits = judge.limits();
  const PlacementRequest request = {balance.stones, 0, balance.target, limits.barred};
  const Twins twins = twins_outside(situation.board, limits.barred);
  const auto nearness = [&](const Stones& stones, int level) {
    return -std::abs(judge.line_after(situation, stones, level).score - balance.target);
  };
  // Some that looked even will not stay so at the greatest depth.
  const int finalists = limits.line_count + 3;

  Report report;
  judge.deepen([&](int level) {
    std::vector<Variation> lines;
    for (const Stones& stones :
         judge.best_placements(situation, request, finalists, level, nearness)) {
      const Variation line = judge.line_after(situation, stones, level);
      const std::vector<Variation> images = twins.images_of(line);
      lines.insert(lines.end(), images.begin(),
                   balance.distinct ? images.begin() + 1 : images.end());
    }
    lines.resize(std::min<std::size_t>(lines.size(), limits.line_count));
    report = judge.report();
    report.best = std::move(lines);
    if (reporter && !report.best.empty()) reporter(report);
  });
  report.nodes = judge.report().nodes;
  report.elapsed = judge.report().elapsed;
  return report;
}

}  // namespace fivefold
