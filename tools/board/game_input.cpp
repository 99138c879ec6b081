#include "tools/board/game_input.h"

#include "game/notation.h"
#include "game/renju.h"
#include "support/input_error.h"
#include "support/text_file.h"
#include "tools/board/drawing.h"

namespace fivefold {
namespace {

// Moves hold none of these characters, so a missing file is reported as such.
bool names_file(const std::string& operand) {
  std::error_code ignored;
  return operand.find_first_of("./\\") != std::string::npos ||
         std::filesystem::is_regular_file(to_path(operand), ignored);
}

}  // namespace

Game replay(const GameRecord& record, Rule rule) {
  Game game(rule, record.width, record.height);
  const std::vector<Cell> cells = record.cells();
  if (cells.empty()) return game;
  game.play_all({cells.begin(), cells.end() - 1});
  if (game.is_over() || game.judge(cells.back()) != Verdict::forbidden) {
    game.play_all({cells.back()});
  }
  return game;
}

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

void GameInput::add_flags(Flags& flags) {
  flags.add("--rule NAME",
            std::string(kRuleHelp) + " (default: that of an SGF file, else freestyle)",
            [this](const std::string& text) { rule_ = parse_rule(text); });
  flags.add("--size N", std::string(kSizeHelp) + " (default: the file's, else 15)",
            [this](const std::string& text) { size_.emplace().set_size(text); });
  flags.add_integer("--game N", "which game of an SGF file", game_number_, 1, INT32_MAX);
  flags.add_integer("--at N", "take only the first N moves", at_, 0, kMaxCells);
}

bool GameInput::allows(const Game& game) const {
  return rule_.value_or(game.rule()) == game.rule() && fits(game.board());
}

void GameInput::assume(const Game& game) {
  rule_ = game.rule();
  size_ = GameKind{game.rule(), game.board().width(), game.board().height()};
}

bool GameInput::fits(const Board& board) const {
  return !size_ || (size_->width == board.width() && size_->height == board.height());
}

GameRecord GameInput::read_record(const Arguments& operands) const {
  std::vector<GameRecord> records = read_game_file(to_path(operands[0]));
  if (operands.size() > 1) throw InputError("give either one file or moves");
  if (static_cast<std::size_t>(game_number_) > records.size()) {
    throw InputError(operands[0] + " has no game " + std::to_string(game_number_) + ": it holds " +
                     std::to_string(records.size()));
  }
  GameRecord& record = records[game_number_ - 1];
  if (!fits(Board(record.width, record.height))) {
    throw InputError("--size is not that of " + operands[0]);
  }
  return std::move(record);
}

LoadedGame GameInput::load(const Arguments& operands) const {
  const bool from_file = !operands.empty() && names_file(operands[0]);
  GameRecord record;
  if (from_file) {
    record = read_record(operands);
  } else {
    for (const std::string& operand : operands) {
      for (const Cell cell : parse_moves(operand)) record.moves.push_back({cell, 0, ""});
    }
  }
  if (at_ > static_cast<int>(record.moves.size())) {
    throw InputError("--at " + std::to_string(at_) + " is beyond the game's " +
                     std::to_string(record.moves.size()) + " moves");
  }
  if (at_ >= 0 && at_ < static_cast<int>(record.moves.size())) {
    record.moves.resize(at_);
    record.outcome = Outcome::unknown;
  }

  GameKind kind = size_.value_or(GameKind{});
  kind.rule = rule_.value_or(record.rule.value_or(kind.rule));
  Game game = kind.new_game();
  try {
    if (from_file) {
      game = replay(record, kind.rule);
    } else {
      game.play_all(record.cells());
    }
  } catch (const InputError& error) {
    if (!from_file) throw;
    throw InputError(operands[0] + ": under " + std::string(rule_name(kind.rule)) + " rules, " +
                     error.what() + "; --rule sets another");
  }
  const bool ended = game.is_over() || game.moves().size() < record.moves.size() ||
                     record.outcome != Outcome::unknown;
  return {game, record, ended && at_ < 0};
}

void GameInput::require_unfinished(const Game& game) {
  if (!game.is_over()) return;
  throw InputError("the game is over after " + std::to_string(game.moves().size()) +
                   " moves; --at N takes an earlier position");
}

}  // namespace fivefold
