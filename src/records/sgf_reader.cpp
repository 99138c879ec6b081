#include <algorithm>

#include "records/sgf.h"
#include "records/sgf_game.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxSgfGames = 1'000'000;
constexpr std::size_t kMaxSgfValueBytes = std::size_t{1} << 20;

// A game that is not preceded by other text may lack its ';', unlike a remark in parentheses.
bool starts_with_bare_game(std::string_view text) {
  if (!text.starts_with('(')) return false;
  const std::string_view inside = text.substr(1, text.find(')') - 1);
  return trim(inside).empty() || inside.find('[') != std::string_view::npos;
}

// Where the next game starts, after any other text, or the end.
std::size_t find_sgf_game(std::string_view text) {
  const auto skip_space = [&](std::size_t from) -> std::size_t {
    return std::find_if_not(text.begin() + from, text.end(), is_space) - text.begin();
  };
  if (starts_with_bare_game(text.substr(skip_space(0)))) return skip_space(0);
  for (std::size_t at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
    if (text.substr(skip_space(at + 1)).starts_with(';')) return at;
  }
  return text.size();
}

class SgfReader {
 public:
  explicit SgfReader(std::string_view text) : text_(text) {}

  std::vector<GameRecord> games() {
    std::vector<GameRecord> records;
    try {
      while (skip_to_game()) {
        if (records.size() == kMaxSgfGames) {
          throw InputError("more than " + std::to_string(kMaxSgfGames) + " games");
        }
        records.push_back(game());
      }
    } catch (const InputError& error) {
      const auto line = 1 + std::count(text_.begin(), text_.begin() + at_, '\n');
      throw InputError("line " + std::to_string(line) + ": " + error.what());
    }
    if (records.empty()) throw InputError("there is no game in it");
    return records;
  }

 private:
  // False at the end of the text. Moves in what is skipped show a game with a broken bracket.
  bool skip_to_game() {
    const std::string_view skipped = text_.substr(at_, find_sgf_game(text_.substr(at_)));
    const std::size_t stray = std::min(skipped.find(";B["), skipped.find(";W["));
    at_ += std::min(stray, skipped.size());
    if (stray < skipped.size())
      throw InputError("a move outside any game at " + quote(text_.substr(at_)));
    return at_ < text_.size();
  }

  char next() {
    if (at_ == text_.size()) throw InputError("the file ends inside a game");
    return text_[at_++];
  }

  // The main line takes the first branch at every fork, so it ends at the first closing bracket.
  GameRecord game() {
    next();
    GameRecord record;
    SgfGame meaning(record, set_up_points_);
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
        if (on_main_line) meaning.apply(name, content);
        name.clear();
      } else if (c == ';') {
        name.clear();
      } else if (is_letter(c)) {
        name += c;
      }
    }
    meaning.finish();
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
  std::size_t set_up_points_ = 0;
};

}  // namespace

bool is_sgf(std::string_view text) {
  return find_sgf_game(text) < text.size();
}

std::vector<GameRecord> parse_sgf(std::string_view text) {
  return SgfReader(text).games();
}

}  // namespace fivefold
