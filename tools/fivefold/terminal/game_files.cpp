#include "tools/fivefold/terminal/game_files.h"

#include <algorithm>

#include "records/game_file.h"
#include "records/properties.h"
#include "support/text.h"
#include "support/text_file.h"
#include "tools/fivefold/terminal/game_input.h"

namespace fivefold {

bool PlayerFilter::plays(const GameTree& tree, Colour colour) const {
  return name_.empty() || is_same_player(player_name(tree, colour), name_);
}

bool PlayerFilter::passes(const GameTree& tree) {
  constexpr std::size_t kMostNamed = 6;
  if (plays(tree, Colour::black) || plays(tree, Colour::white)) return has_passed_any_ = true;
  std::vector<std::string>& others = others_ ? *others_ : others_.emplace();
  for (const Colour colour : kColours) {
    const std::string name = player_name(tree, colour);
    const bool is_new = std::find(others.begin(), others.end(), name) == others.end();
    if (!name.empty() && is_new && others.size() < kMostNamed) others.push_back(name);
  }
  return false;
}

std::optional<Colour> PlayerFilter::side_in(const GameTree& tree) const {
  const bool is_black = plays(tree, Colour::black);
  if (is_black == plays(tree, Colour::white)) return std::nullopt;
  return is_black ? Colour::black : Colour::white;
}

void PlayerFilter::require_a_game() const {
  if (has_passed_any_ || !others_) return;
  std::string others;
  for (const std::string& name : *others_) {
    others += (others.empty() ? "; the players include " : ", ") + quote(name);
  }
  throw InputError("no game has a player named " + quote(name_) + others);
}

void GameFiles::read(const Arguments& operands) {
  for (const std::string& operand : operands) {
    std::error_code unknown;
    std::vector<std::filesystem::path> files;
    if (std::filesystem::is_directory(to_path(operand), unknown)) {
      try_to_read(operand, [&] { files = game_files_in(to_path(operand)); });
    } else {
      read_file(operand);
    }
    for (const std::filesystem::path& path : files) read_file(to_string(path));
  }
}

void GameFiles::read_file(const std::string& operand) {
  if (!wants_more_) return;
  const std::string name = request_.name = input_name(operand);
  std::size_t number = 0;
  Warnings warnings;
  const GameVisitor take = [&](ReadGame&& game) {
    if (!wants_more_) return;
    try_to_read(name + ", game " + std::to_string(++number), [&] {
      LoadedGame loaded = load_game(std::move(game), request_);
      for (const std::string& text : loaded.warnings) add_warning(warnings, name + ": " + text);
      wants_more_ = visit_(name, number, std::move(loaded));
    });
  };
  try_to_read(name, [&] { for_each_game_in(operand, console_.in, request_, take); });
  print_warnings(console_, warnings);
}

void GameFiles::try_to_read(const std::string& name, const std::function<void()>& work) {
  try {
    read_input(name, work);
  } catch (const InputError& error) {
    print_warnings(console_, {errors_.emplace_back(error.what())});
  }
}

}  // namespace fivefold
