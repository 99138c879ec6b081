#include "tools/web/position.h"

#include "game/renju.h"
#include "records/move_text.h"
#include "tools/fivefold/terminal/description.h"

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
  return {parse_move_text(text_or(set_up, "black")), parse_move_text(text_or(set_up, "white")),
          parse_colour(set_up.at("to_move").text())};
}

}  // namespace

const Json* given(const Json& request, std::string_view key) {
  const Json* value = request.find(key);
  return value == nullptr || value->is_null() ? nullptr : value;
}

std::int64_t integer_or(const Json& request, std::string_view key, std::int64_t usual,
                        std::int64_t low, std::int64_t high) {
  const Json* value = given(request, key);
  try {
    return value != nullptr ? value->integer(low, high) : usual;
  } catch (const InputError& error) {
    throw InputError(std::string(key) + ": " + error.what());
  }
}

std::string text_or(const Json& request, std::string_view key, const std::string& usual) {
  const Json* value = given(request, key);
  return value != nullptr ? value->text() : usual;
}

PositionRequest usual_game_of(const Json& request) {
  const auto width = static_cast<int>(integer_or(request, "width", 15, kMinSide, kMaxSide));
  const auto height = static_cast<int>(integer_or(request, "height", width, kMinSide, kMaxSide));
  PositionRequest usual;
  usual.usual = {parse_rule(text_or(request, "rule", "freestyle")), width, height};
  usual.rows = parse_row_origin(text_or(request, "rows", "top"));
  return usual;
}

LoadedGame position_of(const Json& request) {
  const Json* set_up = given(request, "set_up");
  LoadedGame loaded =
      diagram_position(set_up != nullptr ? diagram_of(*set_up) : Diagram(), usual_game_of(request));
  const Notation notation = loaded.notation;
  loaded.game.play_all(notation.locate(parse_move_text(text_or(request, "moves"))), notation);
  return loaded;
}

LoadedGame unfinished_position_of(const Json& request) {
  LoadedGame loaded = position_of(request);
  if (loaded.game.is_over() || loaded.game.is_stuck()) throw InputError("the game is over");
  return loaded;
}

Json describe_to_json(const LoadedGame& loaded) {
  const Game& game = loaded.game;
  const bool is_stuck = game.is_stuck();
  const std::optional<Colour> winner = is_stuck ? Colour::white : game.winner();
  return game_to_json(loaded)
      .set("to_move", colour_name(game.to_move()))
      .set("over", game.is_over() || is_stuck)
      .set("winner", winner ? Json(colour_name(*winner)) : Json())
      .set("five", moves_to_json(game.winning_cells(), loaded.notation))
      .set("forbidden", forbidden_to_json(loaded));
}

}  // namespace fivefold
