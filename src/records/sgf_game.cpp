#include "records/sgf_game.h"

#include <algorithm>
#include <array>

#include "game/board.h"
#include "records/rule_words.h"
#include "records/sgf.h"
#include "support/input_error.h"
#include "support/text.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxSgfWarnings = 10;
constexpr std::size_t kMaxSetUpPoints = 10'000'000;  // a few bytes can name a whole board

constexpr auto kSgfPasses = std::to_array<std::string_view>({"", "pass", "swap", "draw"});
constexpr auto kSgfLosses =
    std::to_array<std::string_view>({"resign", "resigns", "timeout", "forfeit"});

// Standard properties whose value is or may look like a point, and which place no stone.
constexpr auto kSgfRemarks = std::to_array<std::string_view>(
    {"c",  "n",  "tr", "sq", "cr", "ma", "sl", "lb", "tb", "tw", "dd",
     "vw", "ar", "ln", "l",  "m",  "an", "ap", "br", "wr", "bt", "wt",
     "bc", "wc", "cp", "ev", "on", "ot", "pc", "ro", "so", "us", "te"});

template <class Words>
bool is_one_of(const Words& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

Outcome sgf_outcome(const std::string& value) {
  const std::string result = to_lower(trim(value));
  if (result.starts_with("b+")) return Outcome::black_won;
  if (result.starts_with("w+")) return Outcome::white_won;
  return result == "0" || result == "draw" ? Outcome::draw : Outcome::unknown;
}

// A comment may start with the move's time, as in "250ms".
void set_sgf_comment(RecordedMove& move, std::string_view value) {
  const std::size_t unit = to_lower(value).find("ms");
  const auto ms = unit == std::string::npos ? std::nullopt : parse_integer(value.substr(0, unit));
  move.ms = ms.value_or(0);
  move.comment = trim(ms ? value.substr(unit + 2) : value);
}

// Read in the wrong character set, half of a character escapes or absorbs the ']' after it. The
// value then runs on to the end of the next property's, as in "...;W[hh" or "...]SZ[19".
bool may_hide_property(std::string_view value) {
  const std::size_t open = value.find_last_of("[]");
  if (open == std::string_view::npos || value[open] != '[') return false;
  const std::string_view before = value.substr(0, open);
  const std::size_t name = before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1;
  const std::size_t last = before.substr(0, name).find_last_not_of("];( \t\n");
  return name < open && last != std::string_view::npos &&
         static_cast<unsigned char>(before[last]) >= 0x80;
}

}  // namespace

void SgfGame::apply(std::string_view written_name, const std::string& value) {
  if (!written_name.empty()) {
    written_name_ = written_name;
    name_ = short_name(written_name);
  }
  check_text(value);
  const bool takes_list = name_ == "ab" || name_ == "aw" || name_ == "ae";
  const bool applies = takes_list || !written_name.empty();
  if (!applies || !(apply_stones(value) || apply_information(value))) note_unknown(value);
}

// Before FF[4] only the capitals counted, as in "AddBlack". A short name may be in either case.
std::string SgfGame::short_name(std::string_view written) {
  std::string capitals(written);
  std::erase_if(capitals, [](char c) { return to_lower(c) == c; });
  return to_lower(written.size() <= 2 || capitals.empty() ? written : capitals);
}

bool SgfGame::is_pass(std::string_view value) const {
  const std::string word = to_lower(trim(value));
  const bool is_old_pass = word == "tt" && std::max(record_.width, record_.height) < 20;
  return is_old_pass || is_one_of(kSgfPasses, word);
}

bool SgfGame::is_loss(std::string_view value) {
  return is_one_of(kSgfLosses, to_lower(trim(value)));
}

void SgfGame::check_text(std::string_view value) {
  if (!may_hide_property(value)) return;
  warn(
      "a text seems to have swallowed a move or a property; CA must name the file's character set");
}

void SgfGame::finish() {
  stones_.finish();
  if (loser_ && record_.outcome == Outcome::unknown) record_.outcome = win_for(other(*loser_));
  check_cells(record_);
}

bool SgfGame::apply_stones(const std::string& value) {
  const std::string word = to_lower(trim(value));
  if (name_ == "b" || name_ == "w") {
    // Not every word with one capital is an old name: "Winner[Ann]" is no move.
    if (written_name_.size() > 1 && !point(value) && !is_loss(value) && !is_pass(value))
      return false;
    apply_move(name_ == "b" ? Colour::black : Colour::white, value);
  } else if (name_ == "ab" || name_ == "aw") {
    if (word.empty()) return true;
    const std::vector<Cell> cells = points(value);
    if (cells.empty()) throw InputError("a set-up stone is not a point: " + quote(value));
    stones_.add(name_ == "ab" ? Colour::black : Colour::white, cells);
  } else if (name_ == "ae") {
    const std::vector<Cell> cells = points(value);
    if (cells.empty() && !word.empty()) warn("AE is not a point and is left out: " + quote(value));
    stones_.remove(cells);
  } else if (name_ == "pl") {
    const bool is_black = word == "b" || word == "black" || word == "1";
    if (is_black || word == "w" || word == "white" || word == "2") {
      stones_.set_player(is_black ? Colour::black : Colour::white);
    } else {
      warn("PL names no colour and is left out: " + quote(value));
    }
  } else {
    return false;
  }
  has_capital_points_ =
      has_capital_points_ || (name_ != "pl" && point(value) && word != trim(value));
  return true;
}

bool SgfGame::apply_information(const std::string& value) {
  if (name_ == "c" && !record_.moves.empty()) set_sgf_comment(record_.moves.back(), value);
  if (name_ == "sz") set_size(value);
  if (name_ == "ru") set_rule(value);
  if (name_ == "re") record_.outcome = sgf_outcome(value);
  if (name_ == "pb") record_.black = value;
  if (name_ == "pw") record_.white = value;
  if (name_ == "gn") record_.title = value;
  if (name_ == "gc" || (name_ == "te" && record_.moves.empty())) record_.ending = value;
  if (const std::int64_t type = parse_integer(value).value_or(4); name_ == "gm" && type != 4) {
    warn("GM[" + std::to_string(type) + "] says that the game is " +
         (type == 1 ? "Go" : "another") + "; it is read as five in a row");
  }
  return is_one_of(
      std::to_array<std::string_view>({"sz", "ru", "re", "pb", "pw", "gn", "gc", "gm"}), name_);
}

void SgfGame::apply_move(Colour colour, const std::string& value) {
  if (is_pass(value)) return stones_.pass();
  if (is_loss(value)) {
    loser_ = colour;
    return;
  }
  const std::optional<Cell> cell = point(value);
  if (!cell || loser_) {
    throw InputError("move " + std::to_string(record_.moves.size() + 1) +
                     (cell ? " comes after a resignation" : " is not a point: " + quote(value)));
  }
  stones_.play(colour, *cell);
}

void SgfGame::set_size(const std::string& value) {
  const auto sides = split(value, ':');
  const Board board(parse_integer(sides.front()).value_or(0),
                    parse_integer(sides.back()).value_or(0));
  if (has_capital_points_ && std::max(board.width(), board.height()) > 26) {
    throw InputError("SZ must come before the stones beyond z");
  }
  record_.width = board.width();
  record_.height = board.height();
}

void SgfGame::set_rule(const std::string& value) {
  try {
    record_.rule = parse_rule(value);
    record_.rule_words.clear();
  } catch (const InputError&) {
    record_.rule = rule_from_words(value);
    record_.rule_words = trim(value);
  }
}

// Programs keep all sorts of things in properties of their own. Only points can be stones.
void SgfGame::note_unknown(const std::string& value) {
  const std::optional<Cell> cell =
      point(std::string_view(value).substr(0, value.find_first_of(",: ")));
  if (!cell || cell->x >= record_.width || cell->y >= record_.height ||
      is_one_of(kSgfRemarks, name_))
    return;
  warn("the property " + quote(written_name_) +
       " is not understood, and may hold stones that are left out");
}

void SgfGame::warn(const std::string& warning) {
  std::vector<std::string>& warnings = record_.warnings;
  if (warnings.size() < kMaxSgfWarnings && !is_one_of(warnings, warning))
    warnings.push_back(warning);
}

std::optional<Cell> SgfGame::point(std::string_view value) const {
  value = trim(value);
  if (value.size() != 2) return std::nullopt;
  // Capitals stand for columns beyond z only where there are any.
  const bool is_large = std::max(record_.width, record_.height) > 26;
  const std::string letters = is_large ? std::string(value) : to_lower(value);
  if (letters.find_first_not_of(kSgfLetters) != std::string::npos) return std::nullopt;
  return Cell{static_cast<int>(kSgfLetters.find(letters[0])),
              static_cast<int>(kSgfLetters.find(letters[1]))};
}

std::vector<Cell> SgfGame::points(std::string_view value) {
  const std::size_t colon = value.find(':');
  const std::optional<Cell> a = point(value.substr(0, colon));
  const std::optional<Cell> b =
      colon == std::string_view::npos ? a : point(value.substr(colon + 1));
  std::vector<Cell> cells;
  if (!a || !b) return cells;
  for (int y = std::min(a->y, b->y); y <= std::max(a->y, b->y); ++y) {
    for (int x = std::min(a->x, b->x); x <= std::max(a->x, b->x); ++x) cells.push_back({x, y});
  }
  set_up_points_ += cells.size();
  if (set_up_points_ > kMaxSetUpPoints)
    throw InputError("more than " + std::to_string(kMaxSetUpPoints) + " set-up points");
  return cells;
}

}  // namespace fivefold
