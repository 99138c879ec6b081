#include "service/position.h"

#include <array>

#include "game/renju.h"
#include "openings/opening_rule.h"
#include "records/move_text.h"
#include "service/description.h"

namespace fivefold {
namespace {

Json forbidden_to_json(const LoadedGame& loaded) {
  const Game& game = loaded.game;
  Json json = Json::array();
  if (game.is_over()) return json;
  for (const Cell cell : game.board().cells_with(Stone::none)) {
    if (game.judge(cell) != Verdict::forbidden) continue;
    json.push(Json::object()
                  .set("cell", loaded.notation.name(cell))
                  .set("foul", foul_name(renju_foul(game.board(), cell))));
  }
  return json;
}

Diagram diagram_of(const Json& set_up) {
  return {named_cells(set_up, "black"), named_cells(set_up, "white"),
          parsed(set_up, "to_move", parse_colour)};
}

Rule asked_rule(const Json& request) {
  if (given(request, "rule") != nullptr) return parsed(request, "rule", parse_rule);
  if (given(request, "opening_rule") == nullptr) return Rule::freestyle;
  return usual_rule_with(parsed(request, "opening_rule", parse_opening_rule));
}

}  // namespace

PositionRequest usual_game_of(const Json& request) {
  const auto width = static_cast<int>(integer_or(request, "width", 15, kMinSide, kMaxSide));
  const auto height = static_cast<int>(integer_or(request, "height", width, kMinSide, kMaxSide));
  PositionRequest usual;
  usual.usual = {asked_rule(request), width, height};
  usual.rows = parsed_or(request, "rows", "top", parse_row_origin);
  return usual;
}

std::vector<Cell> named_cells(const Json& request, std::string_view key) {
  return parsed_or(request, key, "", [](const std::string& text) { return parse_move_text(text); });
}

LoadedGame position_of(const Json& request) {
  const PositionRequest usual = usual_game_of(request);
  const Json* set_up = given(request, "set_up");
  LoadedGame loaded = about_key("set_up", [&] {
    return diagram_position(set_up != nullptr ? diagram_of(*set_up) : Diagram(), usual);
  });
  const std::vector<Cell> moves = loaded.notation.locate(named_cells(request, "moves"));
  about_key("moves", [&] { loaded.game.replay(moves, loaded.notation); });
  return loaded;
}

LoadedGame listed_position_of(const Json& item, const Json& request) {
  Json whole = item;
  const auto inherit = [&](std::string_view key) {
    const Json* const value = given(request, key);
    if (value != nullptr && given(item, key) == nullptr) whole.set(key, *value);
  };
  for (const std::string_view key : {"rule", "width", "rows"}) inherit(key);
  if (given(item, "width") == nullptr) inherit("height");  // a width alone means a square
  return position_of(whole);
}

LoadedGame unfinished_position_of(const Json& request) {
  LoadedGame loaded = position_of(request);
  if (loaded.game.is_over()) throw KeyError("moves", "the game is over");
  return loaded;
}

std::vector<Cell> excluded_cells(const LoadedGame& loaded, const std::vector<Cell>& named) {
  std::vector<Cell> cells;
  for (const Cell cell : loaded.notation.locate(named)) {
    if (!loaded.game.board().contains(cell)) {
      throw KeyError("exclude", why_not_playable(loaded.game, cell, loaded.notation));
    }
    if (loaded.game.board().is_empty(cell)) cells.push_back(cell);
  }
  return cells;
}

Json describe_to_json(const LoadedGame& loaded) {
  const Game& game = loaded.game;
  // Indexed by Ending. A position has none that was declared.
  constexpr auto kEndingNames =
      std::to_array<const char*>({"", "five", "full-board", "foul", "stuck"});
  const char* const ending = kEndingNames.at(static_cast<std::size_t>(game.result().ending));
  const std::optional<Colour> winner = game.winner();
  return game_to_json(loaded)
      .set("to_move", colour_name(game.to_move()))
      .set("over", game.is_over())
      .set("ending", game.is_over() ? Json(ending) : Json())
      .set("winner", winner ? Json(colour_name(*winner)) : Json())
      .set("five", moves_to_json(game.winning_cells(), loaded.notation))
      .set("forbidden", forbidden_to_json(loaded));
}

}  // namespace fivefold
