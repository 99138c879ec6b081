#include <algorithm>

#include "game/board.h"
#include "records/sgf.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxSgfGames = 1'000'000;
constexpr std::size_t kMaxSgfValueBytes = std::size_t{1} << 20;

// Files in the wild name rules that we do not know, such as "RIF"; their moves are still of use.
std::optional<Rule> sgf_rule(const std::string& value) {
  try {
    return parse_rule(value);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Outcome sgf_outcome(const std::string& value) {
  const std::string result = to_lower(trim(value));
  if (result.starts_with("b+")) return Outcome::black_won;
  if (result.starts_with("w+")) return Outcome::white_won;
  return result == "0" || result == "draw" ? Outcome::draw : Outcome::unknown;
}

void set_sgf_size(GameRecord& record, const std::string& value) {
  const auto sides = split(value, ':');
  const Board board(parse_integer(sides.front()).value_or(0),
                    parse_integer(sides.back()).value_or(0));
  record.width = board.width();
  record.height = board.height();
}

void add_sgf_move(GameRecord& record, bool is_black, std::string_view value) {
  const std::string move = "move " + std::to_string(record.moves.size() + 1);
  if (record.moves.size() == kMaxCells) throw InputError("more moves than any board has cells");
  if (is_black != (record.moves.size() % 2 == 0)) {
    throw InputError(move + " has the wrong colour: Black starts and turns alternate");
  }
  // Capitals stand for columns beyond z only where there are any.
  const bool is_large = std::max(record.width, record.height) > 26;
  const std::string point = is_large ? std::string(trim(value)) : to_lower(trim(value));
  if (point.size() != 2 || point.find_first_not_of(kSgfLetters) != std::string::npos) {
    throw InputError(move + " is not a point: " + quote(value));
  }
  const Cell cell = {static_cast<int>(kSgfLetters.find(point[0])),
                     static_cast<int>(kSgfLetters.find(point[1]))};
  record.moves.push_back({cell, 0, ""});
}

// A comment may start with the move's time, as in "250ms".
void set_sgf_comment(RecordedMove& move, std::string_view value) {
  const std::size_t unit = to_lower(value).find("ms");
  const auto ms = unit == std::string::npos ? std::nullopt : parse_integer(value.substr(0, unit));
  move.ms = ms.value_or(0);
  move.comment = trim(ms ? value.substr(unit + 2) : value);
}

// `name` is in lower case.
void apply_sgf_property(GameRecord& record, const std::string& name, const std::string& value) {
  if (name == "b" || name == "w") add_sgf_move(record, name == "b", value);
  if (name == "c" && !record.moves.empty()) set_sgf_comment(record.moves.back(), value);
  if (name == "sz") set_sgf_size(record, value);
  if (name == "ru") record.rule = sgf_rule(value);
  if (name == "re") record.outcome = sgf_outcome(value);
  if (name == "pb") record.black = value;
  if (name == "pw") record.white = value;
  if (name == "gn") record.title = value;
  if (name == "gc" || (name == "te" && record.moves.empty())) record.ending = value;
  if (name == "ab" || name == "aw") throw InputError("set-up stones (AB, AW) are not supported");
}

class SgfReader {
 public:
  explicit SgfReader(std::string_view text) : text_(text) {}

  std::vector<GameRecord> games() {
    std::vector<GameRecord> records;
    try {
      while (skip_space()) {
        if (records.size() == kMaxSgfGames) {
          throw InputError("more than " + std::to_string(kMaxSgfGames) + " games");
        }
        records.push_back(game());
      }
    } catch (const InputError& error) {
      const auto line = 1 + std::count(text_.begin(), text_.begin() + at_, '\n');
      throw InputError("line " + std::to_string(line) + ": " + error.what());
    }
    if (records.empty()) throw InputError("the file is empty");
    return records;
  }

 private:
  // False at the end of the text.
  bool skip_space() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return at_ < text_.size();
  }

  char next() {
    if (at_ == text_.size()) throw InputError("the file ends inside a game");
    return text_[at_++];
  }

  // The main line takes the first branch at every fork, so it ends at the first closing bracket.
  GameRecord game() {
    if (next() != '(') throw InputError("expected '(' at " + quote(text_.substr(at_ - 1)));
    GameRecord record;
    bool on_main_line = true;
    std::string name;
    for (int depth = 1; depth > 0;) {
      const char c = next();
      if (c == '(') {
        ++depth;
      } else if (c == ')') {
        --depth;
        on_main_line = false;
      } else if (c == '[') {
        const std::string content = value();
        if (on_main_line) apply_sgf_property(record, name, content);
        name.clear();
      } else if (is_letter(c)) {
        name += to_lower(c);
      }
    }
    check_cells(record);
    return record;
  }

  std::string value() {
    std::string content;
    for (char c = next(); c != ']'; c = next()) {
      if (content.size() == kMaxSgfValueBytes) {
        throw InputError("a value longer than " + std::to_string(kMaxSgfValueBytes) + " bytes");
      }
      content += c == '\\' ? next() : c;
    }
    return valid_utf8(content);
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<GameRecord> parse_sgf(std::string_view text) {
  return SgfReader(text).games();
}

}  // namespace fivefold
