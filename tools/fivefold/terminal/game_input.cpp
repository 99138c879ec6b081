#include "tools/fivefold/terminal/game_input.h"

#include "game/notation.h"
#include "support/input_error.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

// Moves hold none of these characters, so a missing file is reported as such.
bool names_file(const std::string& operand) {
  std::error_code ignored;
  return operand.find_first_of("./\\") != std::string::npos ||
         std::filesystem::is_regular_file(to_path(operand), ignored);
}

GameRecord typed_record(const Arguments& operands) {
  GameRecord record;
  for (const std::string& operand : operands) {
    for (const Cell cell : parse_moves(operand)) record.moves.push_back({cell, 0, ""});
  }
  return record;
}

void cut_at(GameRecord& record, std::size_t move_count) {
  if (move_count > record.moves.size()) {
    throw InputError("--at " + std::to_string(move_count) + " is beyond the game's " +
                     std::to_string(record.moves.size()) + " moves");
  }
  if (move_count < record.moves.size()) record.outcome = Outcome::unknown;
  record.moves.resize(move_count);
}

Game replay_file(const std::string& name, const GameRecord& record, Rule rule) {
  try {
    return replay(record, rule);
  } catch (const InputError& error) {
    throw InputError(name + ": under " + std::string(rule_name(rule)) + " rules, " + error.what() +
                     "; --rule sets another");
  }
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
  GameRecord record = from_file ? read_record(operands) : typed_record(operands);
  if (at_ >= 0) cut_at(record, at_);

  GameKind kind = size_.value_or(GameKind{});
  kind.rule = rule_.value_or(record.rule.value_or(kind.rule));
  Game game = from_file ? replay_file(operands[0], record, kind.rule) : kind.new_game();
  if (!from_file) game.play_all(record.cells());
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
