// All games of many files and folders.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/program.h"
#include "records/position_reader.h"

namespace fivefold {

// The games in which a player takes part, and the colour that is the player's alone.
class PlayerFilter {
 public:
  // With an empty name, every game passes.
  explicit PlayerFilter(std::string name) : name_(std::move(name)) {}

  bool passes(const GameTree& tree);
  std::optional<Colour> side_in(const GameTree& tree) const;

  // Throws InputError, which names some of the players, if there were games and none has passed.
  void require_a_game() const;

 private:
  bool plays(const GameTree& tree, Colour colour) const;

  std::string name_;
  bool has_passed_any_ = false;
  std::optional<std::vector<std::string>> others_;  // once a game has not passed
};

// A file or game that cannot be read is named on standard error, and costs no other.
class GameFiles {
 public:
  // The number is that of the game in its file. It returns false once it has enough.
  using Visitor = std::function<bool(const std::string& file, std::size_t number, LoadedGame&&)>;

  GameFiles(PositionRequest request, Console& console, Visitor visit)
      : request_(std::move(request)), console_(console), visit_(std::move(visit)) {}

  void read(const Arguments& operands);

  const std::vector<std::string>& errors() const { return errors_; }

 private:
  void read_file(const std::string& operand);
  void try_to_read(const std::string& name, const std::function<void()>& work);

  PositionRequest request_;
  Console& console_;
  Visitor visit_;
  bool wants_more_ = true;
  std::vector<std::string> errors_;
};

}  // namespace fivefold
