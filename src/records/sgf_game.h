// What the properties of an SGF game mean.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/sgf_stones.h"

namespace fivefold {

// Fills a record, which must outlive it, from the main line's properties in their order.
class SgfGame {
 public:
  // `set_up_points` counts them over the whole file, for its limit.
  SgfGame(GameRecord& record, std::size_t& set_up_points)
      : record_(record), set_up_points_(set_up_points), stones_(record) {}

  // An empty name stands for a further value of the last property. Throws InputError.
  void apply(std::string_view written_name, const std::string& value);
  void finish();

  std::optional<Cell> point(std::string_view value) const;

  // Whether the value of B or W says that no stone was played, and the game goes on or ends.
  bool is_pass(std::string_view value) const;
  static bool is_loss(std::string_view value);

  // As of FF[4], in lower case.
  static std::string short_name(std::string_view written);

  // Notes that text in the wrong character set has run on into the next property, if so.
  void check_text(std::string_view value);
  void warn(const std::string& warning);

 private:
  bool apply_stones(const std::string& value);
  bool apply_information(const std::string& value);
  void apply_move(Colour colour, const std::string& value);
  void set_size(const std::string& value);
  void set_rule(const std::string& value);
  void note_unknown(const std::string& value);

  // A point or a rectangle such as "aa:cc", in reading order. Empty if the value is neither.
  std::vector<Cell> points(std::string_view value);

  GameRecord& record_;
  std::size_t& set_up_points_;
  SgfStones stones_;
  std::string name_;  // in lower case
  std::string written_name_;
  std::optional<Colour> loser_;  // by resignation
  bool has_capital_points_ = false;
};

}  // namespace fivefold
