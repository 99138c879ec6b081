#include "tools/fivefold/terminal/game_input.h"

#include <array>
#include <ostream>
#include <utility>

#include "records/game_file.h"
#include "records/link.h"
#include "records/move_text.h"
#include "support/text_file.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

// Indexed by RequestError::Remedy.
constexpr std::array<const char*, 5> kRemedies = {
    "--rule sets another", "--size sets another", "--size is not that of the file",
    "--at N takes an earlier position",
    "if these are the stones of a diagram, give them with --black, --white and --to-move"};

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

// An operand that could not be read may have been meant either way.
void require_moves(const std::string& text) {
  try {
    const GameText input = decode_game_text(text);
    if (input.format == GameFormat::moves && !parse_position_link(input.text))
      parse_move_text(input.text);
  } catch (const InputError& error) {
    constexpr std::size_t kLongestShown = 260;
    throw InputError("'" + plain_line(text, kLongestShown) +
                     "' is neither a file nor moves: " + error.what());
  }
}

}  // namespace

void GameInput::add_flags(Flags& flags) {
  flags.add("--rule NAME", std::string(kRuleHelp) + " (default: the file's, else freestyle)",
            [this](const std::string& text) { request_.rule = parse_rule(text); });
  flags.add("--size N", std::string(kSizeHelp) + " (default: the file's, else 15)",
            [this](const std::string& text) { request_.size.emplace().set_size(text); });
  flags.add_integer("--game N", "which game of an SGF file", request_.game_number, 1, INT32_MAX);
  flags.add("--at N", "take only the first N moves", [this](const std::string& text) {
    request_.move_count = integer_in_range(text, 0, kMaxCells);
  });
  flags.add("--rows SIDE", "where row 1 is: top (the default), or bottom as in renju books",
            [this](const std::string& text) { request_.rows = parse_row_origin(text); });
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
  for (const std::string& warning : loaded.record.warnings)
    console.err << "warning: " << warning << '\n';
  return loaded;
}

LoadedGame GameInput::load_file(const std::string& operand, std::istream& in) const {
  const bool is_piped = operand == "-";
  const std::string name = is_piped ? "standard input" : operand;
  std::string bytes = is_piped ? read_stream(in, name, kMaxGameFileBytes)
                               : read_file(to_path(name), kMaxGameFileBytes);
  constexpr std::size_t kLongestBlank = 1 << 20;  // a longer one is refused for its size
  if (bytes.size() <= kLongestBlank && trim(clean_text(bytes)).empty())
    throw InputError(name + ": it is empty");
  return load_bytes(std::move(bytes), name + ": ");
}

LoadedGame GameInput::load_diagram() const {
  const std::optional<Colour> to_move = to_move_ ? to_move_ : mover_by_count(diagram_);
  if (!to_move) throw InputError("the numbers of stones do not show who moves; add --to-move");
  return diagram_position({diagram_.black, diagram_.white, *to_move}, request_);
}

LoadedGame GameInput::load_typed(const Arguments& operands) const {
  std::string text;
  for (const std::string& operand : operands) text += (text.empty() ? "" : " ") + operand;
  require_moves(text);
  return load_bytes(text, "");
}

LoadedGame GameInput::load_bytes(std::string bytes, const std::string& prefix) const {
  try {
    return read_position(std::move(bytes), request_);
  } catch (const RequestError& error) {
    throw InputError(prefix + error.what() + "; " +
                     kRemedies.at(static_cast<std::size_t>(error.remedy())));
  } catch (const InputError& error) {
    throw InputError(prefix + error.what());
  }
}

void GameInput::require_unfinished(const Game& game) {
  if (!game.is_over()) return;
  throw InputError("the game is over after " + std::to_string(game.moves().size()) +
                   " moves; --at N takes an earlier position");
}

}  // namespace fivefold
