// The game that a command works on, from its operands and flags.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/game_flags.h"
#include "cli/program.h"
#include "records/position_reader.h"

namespace fivefold {

// For a usage text.
constexpr const char* kPositionHelp = R"(
A position is moves such as h8i9j10, which may be numbered or in a link; a file
of moves, a drawn board, or a game file such as SGF, psq or RenLib's; - for
standard input; or a diagram.)";

constexpr const char* kCharsetHelp =
    "of a file that is not UTF-8 and does not say what it is, such as GBK";

// Runs `read`, and gives any refusal the input's name and the flag that would mend it.
void read_input(const std::string& name, const std::function<void()>& read);

// The games of a file, or of standard input for "-". Call it within read_input().
void for_each_game_in(const std::string& operand, std::istream& in, const ReadOptions& options,
                      const GameVisitor& visit);

// As a message calls that operand.
std::string input_name(const std::string& operand);

class GameInput {
 public:
  // --rule, --size, --game, --at, --rows, --charset, and those of a diagram.
  void add_flags(Flags& flags);

  // Lets --game be "all". Call it before add_flags().
  void allow_all_games() { allows_all_games_ = true; }

  // Whether that was given, or the operands are a folder or several files.
  bool names_many_games(const Arguments& operands) const;

  // For reading those. Throws InputError if a flag speaks of one game only.
  PositionRequest request_for_many() const;

  // Whether the operands or the flags give any position.
  bool is_given(const Arguments& operands) const { return !operands.empty() || has_diagram_; }

  // Whether --rule and --size, if given, are those of the game.
  bool allows(const Game& game) const;

  // Takes the rule and size of this game, as if the flags had given them.
  void assume(const Game& game);

  // Takes them only where neither the flags nor the input give any.
  void fall_back_on(const Game& game);

  // The same for typed moves alone. What a file is read as must not depend on the game before it.
  void continue_from(const Game& game) { typed_kind_ = kind_of(game.rule(), game.board()); }

  // For saved games, which keep their own rule and size whatever the flags say.
  void let_files_prevail() { request_.file_prevails = true; }

  // Keeps only what holds for any later input: the rule, the size and the rows.
  void forget_position();

  const std::string& charset() const { return request_.charset; }

  Notation notation_for(const Game& game) const { return {request_.rows, game.board().height()}; }

  // One operand that names a file or is "-", or any number that hold moves, or none with a diagram.
  // Warnings go to standard error. Throws InputError.
  LoadedGame load(const Arguments& operands, Console& console) const;

  // Throws InputError if no move is left to make.
  static void require_unfinished(const Game& game);

 private:
  void add_diagram_flags(Flags& flags);
  LoadedGame load_file(const std::string& operand, std::istream& in) const;
  LoadedGame load_diagram() const;
  LoadedGame load_typed(const Arguments& operands) const;

  PositionRequest request_;
  std::optional<GameKind> typed_kind_;
  bool allows_all_games_ = false;
  bool wants_all_games_ = false;
  bool has_diagram_ = false;
  Diagram diagram_;
  std::optional<Colour> to_move_;
};

}  // namespace fivefold
