#include "tools/analyse/position_report.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "eval/rated_position.h"
#include "game/notation.h"
#include "tools/board/game_input.h"

namespace fivefold {
namespace {

// A line that the terminal wraps could not be redrawn in place.
std::string clip(std::string line) {
  constexpr std::size_t kColumns = 79;
  if (line.size() > kColumns) line.resize(line.rfind(' ', kColumns));
  return line;
}

std::string score_and_line(const Variation& line) {
  return padded(format_cell(line.moves[0]), 5) + padded(format_score(line.score), 7) +
         padded(format_chance(line.score), 6) + "  " + format_moves(line.moves, " ");
}

}  // namespace

std::string padded(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string format_chance(Score score) {
  const long percent = std::lround(100 * win_chance(score));
  return std::to_string(is_forced(score) ? percent : std::clamp(percent, 1L, 99L)) + "%";
}

Json& add_score(Json& json, Score score) {
  const int plies = is_win(score) ? plies_to_five(score) : -plies_to_five(score);
  const double chance =
      is_forced(score) ? win_chance(score) : std::clamp(win_chance(score), 1e-4, 1 - 1e-4);
  return json.set("score", format_score(score))
      .set("forced_in", is_forced(score) ? Json(plies) : Json())
      .set("win_chance", std::round(chance * 10'000) / 10'000);
}

std::string progress_line(const Report& report) {
  return clip("depth" + padded(std::to_string(report.depth), 4) + score_and_line(report.best[0])) +
         "\n";
}

std::string lines_table(const Report& report, bool clipped) {
  std::string text = "    move  score   win  line\n";
  int rank = 0;
  for (const Variation& line : report.best) {
    const std::string row = padded(std::to_string(++rank), 3) + score_and_line(line);
    text += (clipped ? clip(row) : row) + "\n";
  }
  return text + "depth " + std::to_string(report.depth) + "-" + std::to_string(report.deepest_ply) +
         ", nodes " + std::to_string(report.nodes) + ", time " +
         std::to_string(report.elapsed.count()) + " ms\n";
}

Json analysis_to_json(const Game& game, const Report& report) {
  Json lines = Json::array();
  for (const Variation& line : report.best) {
    Json json = Json::object().set("move", format_cell(line.moves[0]));
    lines.push(add_score(json, line.score).set("line", moves_to_json(line.moves)));
  }
  return game_to_json(game)
      .set("to_move", colour_name(game.to_move()))
      .set("depth", report.depth)
      .set("nodes", report.nodes)
      .set("time_ms", report.elapsed.count())
      .set("lines", std::move(lines));
}

std::vector<RatedMove> rate_cells(const Game& game) {
  RatedPosition rated;
  rated.set_up(situation_of(game));
  return rated.legal_moves(rated.position().empty_cells());
}

CellLabels heat_labels(const std::vector<RatedMove>& cells) {
  CellLabels labels;
  for (const RatedMove move : cells) {
    const int behind = (cells[0].rating() - move.rating()) / kRatingPerLogit;
    const int heat = std::max(CellLabel::kHottest - behind, 0);
    labels[cell_of(move.cell())] = {static_cast<char>('0' + heat), heat};
  }
  return labels;
}

Json heat_to_json(const std::vector<RatedMove>& cells) {
  Json json = Json::array();
  for (const RatedMove move : cells) {
    json.push(Json::object()
                  .set("cell", format_cell(cell_of(move.cell())))
                  .set("line_score", move.rating()));
  }
  return json;
}

}  // namespace fivefold
