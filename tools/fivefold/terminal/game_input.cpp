#include "tools/fivefold/terminal/game_input.h"

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

#include "records/game_file.h"
#include "records/line.h"
#include "records/move_text.h"
#include "support/text.h"
#include "support/text_file.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

// Indexed by RequestError::Remedy.
constexpr std::array<const char*, 5> kRemedies = {
    "--rule sets another", "--size sets another", "--size is not that of the file",
    "--at N takes an earlier position",
    "if these are the stones of a diagram, give them with --black, --white and --to-move"};

std::string with_remedy(const RequestError& error) {
  return std::string(error.what()) + "; " + kRemedies.at(static_cast<std::size_t>(error.remedy()));
}

bool looks_like_a_path(const std::string& operand) {
  return operand.find_first_of("./\\") != std::string::npos;
}

// A folder that is called like a move does not hide that move.
bool names_file(const std::string& operand) {
  std::error_code ignored;
  const auto status = std::filesystem::status(to_path(operand), ignored);
  return std::filesystem::is_regular_file(status) ||
         (std::filesystem::exists(status) && looks_like_a_path(operand));
}

bool is_typed_moves(const std::string& operand) {
  if (names_file(operand)) return false;
  try {
    parse_move_text(operand);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// An operand that could not be read may have been meant either way.
void require_moves(const std::string& text, const ReadOptions& options) {
  try {
    for_each_game(text, options, [](ReadGame&&) {});
  } catch (const RequestError& error) {
    throw InputError(with_remedy(error));
  } catch (const InputError& error) {
    constexpr std::size_t kLongestShown = 260;
    throw InputError("'" + plain_line(text, kLongestShown) +
                     "' is neither a file nor moves: " + error.what());
  }
}

}  // namespace

void read_input(const std::string& name, const std::function<void()>& read) {
  const std::string prefix = name.empty() ? "" : name + ": ";
  try {
    read();
  } catch (const RequestError& error) {
    throw InputError(prefix + with_remedy(error));
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  }
}

void for_each_game_in(const std::string& operand, std::istream& in, const ReadOptions& options,
                      const GameVisitor& visit) {
  operand == "-" ? for_each_game(in, options, visit)
                 : for_each_game(to_path(operand), options, visit);
}

std::string input_name(const std::string& operand) {
  return operand == "-" ? "standard input" : operand;
}

void GameInput::add_flags(Flags& flags) {
  flags.add("--rule NAME", std::string(kRuleHelp) + " (default: the file's, else freestyle)",
            [this](const std::string& text) { request_.rule = parse_rule(text); });
  flags.add("--size N", std::string(kSizeHelp) + " (default: the file's, else 15)",
            [this](const std::string& text) { request_.size.emplace().set_size(text); });
  flags.add("--game N",
            std::string("which game of a file that holds several") +
                (allows_all_games_ ? ", or all" : "") + " (default 1)",
            [this](const std::string& text) {
              wants_all_games_ = allows_all_games_ && to_lower(trim(text)) == "all";
              request_.game_number = wants_all_games_ ? 1 : integer_in_range(text, 1, INT32_MAX);
            });
  flags.add("--at N", "take only the first N moves", [this](const std::string& text) {
    request_.move_count = integer_in_range(text, 0, kMaxCells);
  });
  flags.add("--rows SIDE", "where row 1 is: top (the default), or bottom as in renju books",
            [this](const std::string& text) { request_.rows = parse_row_origin(text); });
  flags.add_text("--charset NAME", kCharsetHelp, request_.charset);
  add_diagram_flags(flags);
}

void GameInput::add_diagram_flags(Flags& flags) {
  for (const Colour colour : kColours) {
    const std::string name(colour_name(colour));
    flags.add("--" + name + " CELLS", "the " + name + " stones of a diagram, in any order",
              [this, colour](const std::string& text) {
                for (const Cell cell : parse_move_text(text))
                  diagram_.stones(colour).push_back(cell);
                has_diagram_ = true;
              });
  }
  flags.add("--to-move COLOUR", "who moves in the diagram (default: by the numbers of stones)",
            [this](const std::string& text) {
              to_move_ = parse_colour(text);
              has_diagram_ = true;
            });
}

bool GameInput::names_many_games(const Arguments& operands) const {
  if (wants_all_games_) return true;
  if (std::any_of(operands.begin(), operands.end(), is_typed_moves)) return false;
  return std::any_of(operands.begin(), operands.end(), [&](const std::string& operand) {
    std::error_code ignored;
    return std::filesystem::is_directory(to_path(operand), ignored) ||
           (operands.size() > 1 && names_file(operand));
  });
}

PositionRequest GameInput::request_for_many() const {
  if (has_diagram_ || request_.move_count || request_.game_number != 1) {
    throw InputError("--game N, --at and a diagram are for one game, not for many");
  }
  return request_;
}

bool GameInput::allows(const Game& game) const {
  const std::optional<GameKind>& size = request_.size;
  return request_.rule.value_or(game.rule()) == game.rule() &&
         (!size || (size->width == game.board().width() && size->height == game.board().height()));
}

void GameInput::assume(const Game& game) {
  fall_back_on(game);
  request_.rule = game.rule();
  request_.size = request_.usual;
}

void GameInput::fall_back_on(const Game& game) {
  request_.usual = {game.rule(), game.board().width(), game.board().height()};
}

void GameInput::forget_position() {
  request_.game_number = 1;
  request_.move_count.reset();
  has_diagram_ = false;
}

LoadedGame GameInput::load(const Arguments& operands, Console& console) const {
  if (has_diagram_ && !operands.empty()) {
    throw InputError("--black, --white and --to-move give a whole position; leave out " +
                     quote(operands[0]) + ", or join it to its list with a comma");
  }
  if (has_diagram_) return load_diagram();
  const bool is_typed = operands.empty() || (operands[0] != "-" && !names_file(operands[0]));
  if (!is_typed && operands.size() > 1) throw InputError("give either one file or moves");
  LoadedGame loaded = is_typed ? load_typed(operands) : load_file(operands[0], console.in);
  if (loaded.games > 1) {
    loaded.warnings.push_back("this is game " + std::to_string(request_.game_number) + " of " +
                              std::to_string(loaded.games) + "; --game N picks another" +
                              (allows_all_games_ ? ", and --game all reviews them all" : ""));
  }
  print_warnings(console, loaded.warnings);
  return loaded;
}

LoadedGame GameInput::load_file(const std::string& operand, std::istream& in) const {
  PositionRequest request = request_;
  request.name = input_name(operand);
  std::optional<LoadedGame> loaded;
  read_input(request.name, [&] {
    GamePicker picker(request);
    for_each_game_in(operand, in, request, picker.visitor());
    loaded = picker.load();
  });
  return std::move(loaded).value();
}

LoadedGame GameInput::load_diagram() const {
  const std::optional<Colour> to_move = to_move_ ? to_move_ : mover_by_count(diagram_);
  if (!to_move) throw InputError("the numbers of stones do not show who moves; add --to-move");
  return diagram_position({diagram_.black, diagram_.white, *to_move}, request_);
}

LoadedGame GameInput::load_typed(const Arguments& operands) const {
  std::string text;
  for (const std::string& operand : operands) text += (text.empty() ? "" : " ") + operand;
  PositionRequest request = request_;
  request.usual = typed_kind_.value_or(request.usual);
  require_moves(text, request);
  std::optional<LoadedGame> loaded;
  read_input("", [&] { loaded = read_position(text, request); });
  return std::move(loaded).value();
}

void GameInput::require_unfinished(const Game& game) {
  if (!game.is_over()) return;
  throw InputError("the game is over after " + std::to_string(game.moves().size()) +
                   " moves; --at N takes an earlier position");
}

}  // namespace fivefold
