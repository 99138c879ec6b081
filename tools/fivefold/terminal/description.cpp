#include "tools/fivefold/terminal/description.h"

#include "game/game_kind.h"
#include "game/notation.h"
#include "game/renju.h"
#include "tools/fivefold/terminal/drawing.h"

namespace fivefold {

std::string why_not_playable(const Game& game, Cell cell) {
  const Board& board = game.board();
  const std::string name = format_cell(cell);
  switch (game.judge(cell)) {
    case Verdict::off_board:
      return name + " is off the board, which runs from a1 to " +
             format_cell({board.width() - 1, board.height() - 1});
    case Verdict::occupied: return name + " is taken";
    case Verdict::forbidden:
      return name + " is forbidden: " + std::string(foul_name(renju_foul(board, cell)));
    default: return "";
  }
}

std::string describe_kind(const Game& game) {
  return GameKind{game.rule(), game.board().width(), game.board().height()}.description();
}

std::string describe_position(const Game& game) {
  const std::size_t stones = game.moves().size();
  return describe_kind(game) + ", " + std::to_string(stones) +
         (stones == 1 ? " stone, " : " stones, ") + side_name(game.to_move()) + " to move";
}

Json game_to_json(const Game& game) {
  return Json::object()
      .set("format", 1)
      .set("rule", rule_name(game.rule()))
      .set("width", game.board().width())
      .set("height", game.board().height())
      .set("moves", format_moves(game.moves()));
}

Json moves_to_json(const std::vector<Cell>& moves) {
  Json json = Json::array();
  for (const Cell cell : moves) json.push(format_cell(cell));
  return json;
}

}  // namespace fivefold
