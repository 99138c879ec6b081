#include "protocol/report_lines.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "game/notation.h"
#include "protocol/wire.h"

namespace fivefold {
namespace {

// Keeps every line far below the sizes that the GUIs' buffers take.
std::span<const Cell> shown_moves(const Variation& variation) {
  constexpr std::size_t kMostMoves = 100;
  return std::span(variation.moves).first(std::min(variation.moves.size(), kMostMoves));
}

std::string named_moves(const Variation& variation, const Board& board, CellNames names) {
  std::vector<Cell> cells;
  for (const Cell cell : shown_moves(variation)) {
    cells.push_back(names == CellNames::usual ? cell : Cell{cell.y, board.width() - 1 - cell.x});
  }
  return format_moves(cells, " ");
}

// Three decimals, whatever the locale.
std::string format_fraction(double fraction) {
  const long thousandths = std::lround(fraction * 1000);
  return std::to_string(thousandths / 1000) + "." +
         std::to_string(1000 + thousandths % 1000).substr(1);
}

void add_realtime_lines(const Report& report, std::vector<std::string>& lines) {
  const auto add = [&](const std::string& text) { lines.push_back("MESSAGE REALTIME " + text); };
  add("REFRESH");
  for (const Variation& variation : report.best) {
    const std::string point = format_point(variation.moves.front());
    add("POS " + point);
    add("DONE " + point);
    if (is_loss(variation.score)) add("LOSE " + point);
  }
  const Variation& best = report.best.front();
  add("BEST " + format_point(best.moves.front()));
  add("VAL " + std::to_string(best.score));
  add("PV " + format_points(shown_moves(best)));
}

void add_info_lines(const Report& report, std::vector<std::string>& lines) {
  const auto add = [&](const std::string& text) { lines.push_back("INFO " + text); };
  for (std::size_t rank = 0; rank < report.best.size(); ++rank) {
    const Variation& variation = report.best[rank];
    add("PV " + std::to_string(rank));
    add("NUMPV " + std::to_string(report.best.size()));
    add("DEPTH " + std::to_string(report.depth));
    add("EVAL " + format_score(variation.score));
    add("WINRATE " + format_fraction(win_chance(variation.score)));
    add("BESTLINE " + format_points(shown_moves(variation)));
    add("PV DONE");
  }
}

}  // namespace

std::vector<std::string> message_lines(const Report& report, const Board& board, CellNames names) {
  const std::int64_t time = report.elapsed.count();
  const std::uint64_t speed = report.nodes * 1000 / std::max<std::int64_t>(time, 1);
  std::vector<std::string> lines;
  for (const Variation& variation : report.best) {
    lines.push_back("MESSAGE depth " + std::to_string(report.depth) + "-" +
                    std::to_string(report.deepest_ply) + " eval " + format_score(variation.score) +
                    " nodes " + std::to_string(report.nodes) + " nps " + std::to_string(speed) +
                    " time " + std::to_string(time) + " pv " +
                    named_moves(variation, board, names));
  }
  return lines;
}

std::vector<std::string> detail_lines(const Report& report, int show_detail) {
  std::vector<std::string> lines;
  if (report.best.empty()) return lines;
  if ((show_detail & 1) != 0) add_realtime_lines(report, lines);
  if ((show_detail & 2) != 0) add_info_lines(report, lines);
  return lines;
}

}  // namespace fivefold
