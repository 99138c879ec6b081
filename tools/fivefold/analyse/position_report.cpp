#include "tools/fivefold/analyse/position_report.h"

#include "game/notation.h"
#include "tools/fivefold/terminal/description.h"
#include "tools/fivefold/terminal/score_text.h"

namespace fivefold {
namespace {

// A line that the terminal wraps could not be redrawn in place.
std::string clip(std::string line) {
  constexpr std::size_t kColumns = 79;
  if (line.size() > kColumns) line.resize(line.rfind(' ', kColumns));
  return line;
}

std::string score_and_line(const Variation& line, Notation notation) {
  return padded(notation.name(line.moves[0]), 5) + padded(format_score(line.score), 7) +
         padded(format_chance(line.score), 6) + "  " + notation.names(line.moves, " ");
}

}  // namespace

std::string progress_line(const Report& report, Notation notation) {
  return clip("depth" + padded(std::to_string(report.depth), 4) +
              score_and_line(report.best[0], notation)) +
         "\n";
}

std::string lines_table(const Report& report, Notation notation, bool clipped) {
  std::string text = "    move  score   win  line\n";
  int rank = 0;
  for (const Variation& line : report.best) {
    const std::string row = padded(std::to_string(++rank), 3) + score_and_line(line, notation);
    text += (clipped ? clip(row) : row) + "\n";
  }
  return text + "depth " + std::to_string(report.depth) + "-" + std::to_string(report.deepest_ply) +
         ", nodes " + std::to_string(report.nodes) + ", time " +
         std::to_string(report.elapsed.count()) + " ms\n";
}

Json& add_advice(Json& json, OpeningRule rule, const std::vector<Advice>& advice,
                 Notation notation) {
  Json choices = Json::array();
  for (const auto& [choice, score] : advice) {
    Json entry = Json::object()
                     .set("choice", choice_name(choice.kind))
                     .set("win_chance", rounded_chance(score));
    if (!choice.moves.empty()) entry.set("moves", moves_to_json(choice.moves, notation));
    if (choice.fifths != 0) entry.set("fifths", choice.fifths);
    choices.push(std::move(entry));
  }
  return json.set("opening_rule", opening_rule_name(rule)).set("choices", std::move(choices));
}

Json analysis_to_json(const LoadedGame& loaded, const Report& report) {
  Json lines = Json::array();
  for (const Variation& line : report.best) {
    Json json = Json::object().set("move", loaded.notation.name(line.moves[0]));
    lines.push(add_score(json, line.score).set("line", moves_to_json(line.moves, loaded.notation)));
  }
  return game_to_json(loaded)
      .set("to_move", colour_name(loaded.game.to_move()))
      .set("depth", report.depth)
      .set("nodes", report.nodes)
      .set("time_ms", report.elapsed.count())
      .set("lines", std::move(lines));
}

}  // namespace fivefold
