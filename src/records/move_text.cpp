#include "records/move_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "game/board.h"
#include "game/notation.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::size_t kMaxMoveTextBytes = std::size_t{1} << 20;

// No opening rule has a swap after more stones.
constexpr std::size_t kLastSwap = 6;

constexpr std::string_view kMoveSeparators = " \t\n\v\f\r\x1a,;.:-/|>#[]\"'`*!?";

constexpr auto kSwapRemarks = std::to_array<std::string_view>(
    {"black", "white", "swap", "swaps", "swapped", "no", "noswap", "takes"});
constexpr auto kClosingWords = std::to_array<std::string_view>(
    {"win", "wins", "won", "loses", "lost", "draw", "drawn", "resign", "resigns", "resigned",
     "resignation", "timeout", "time", "on", "by", "forfeit", "pass", "result"});
constexpr auto kScores = std::to_array<std::string_view>(
    {"1-0", "0-1", "1:0", "0:1", "1/2-1/2", "1/2:1/2", "1/2", "0.5-0.5", "0.5:0.5"});

// What word processors, web pages and East Asian keyboards put for plain punctuation.
constexpr auto kTypography = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\u00a0", " "},  {"\u3000", " "}, {"\u200b", " "}, {"\u202f", " "}, {"\ufeff", " "},
     {"\u2013", "-"},  {"\u2014", "-"}, {"\u2212", "-"}, {"\u2192", ">"}, {"\u2026", "."},
     {"\uff0c", ","},  {"\u3001", ","}, {"\uff1b", ";"}, {"\uff1a", ":"}, {"\u3002", "."},
     {"\uff0e", "."},  {"\u2018", "'"}, {"\u2019", "'"}, {"\u201c", "'"}, {"\u201d", "'"},
     {"\u00bd", "1/2"}});

std::string with_plain_punctuation(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::pair<std::string_view, std::string_view> step = {text.substr(0, 1), text.substr(0, 1)};
    for (const auto& replacement : kTypography) {
      if (text.starts_with(replacement.first)) step = replacement;
    }
    plain += step.second;
    text.remove_prefix(step.first.size());
  }
  return plain;
}

// A link stands for what follows its '#', where a space may be "%20". Any other word stays.
std::string without_address(std::string_view word) {
  const std::size_t mark = word.find('#');
  const std::string_view address = word.substr(0, mark);
  const bool is_link = mark != std::string_view::npos && address.find_first_of("./") < mark &&
                       std::adjacent_find(address.begin(), address.end(), [](char a, char b) {
                         return is_letter(a) && is_letter(b);
                       }) != address.end();
  if (!is_link) return std::string(word);
  std::string fragment;
  for (std::size_t i = mark; i < word.size(); ++i) {
    const std::string_view digits = word.substr(i + 1, 2);
    unsigned char code = 0;
    const bool is_escape =
        word[i] == '%' && digits.size() == 2 &&
        std::from_chars(digits.data(), digits.data() + 2, code, 16).ptr == digits.data() + 2;
    fragment += is_escape ? static_cast<char>(code) : word[i];
    if (is_escape) i += 2;
  }
  return fragment;
}

// As in [Black "Ann"], above a server's game.
bool is_tag_line(std::string_view line) {
  const std::size_t space = line.find(" \"");
  return line.starts_with('[') && line.ends_with("\"]") && space != std::string_view::npos &&
         space > 1 && std::all_of(line.begin() + 1, line.begin() + space, is_letter);
}

// "#2" numbers a move, and a text that starts with "#h8" is the end of a link.
bool starts_comment(std::string_view word, bool is_first) {
  if (!word.starts_with('#')) return false;
  if (word.starts_with("#/")) word.remove_prefix(1);
  const bool is_number = word.size() > 1 && is_digit(word[1]);
  const bool is_move = word.size() > 2 && is_letter(word[1]) && is_digit(word[2]);
  return !is_number && !(is_first && is_move);
}

// One line, without tags, comments and addresses.
std::string bare_move_text(std::string_view text) {
  std::string bare;
  for (const std::string_view line : split(text, '\n')) {
    if (is_tag_line(line)) continue;
    for (const std::string_view word : split_words(line)) {
      if (starts_comment(word, bare.empty())) break;
      bare += " " + without_address(word);
    }
  }
  return with_plain_punctuation(valid_utf8(bare)) + " ";
}

class MoveTextReader {
 public:
  explicit MoveTextReader(std::string_view bare) : rest_(bare) {}

  std::vector<Cell> moves() {
    const std::string_view whole = trim(rest_);
    while (!rest_.empty()) rest_.remove_prefix(read_token());
    if (moves_.empty() && whole.find_first_not_of(" ,;") != std::string_view::npos) {
      throw InputError("expected a move such as h8 at " + quote(whole));
    }
    return moves_;
  }

 private:
  // Each read_ function returns the length of what it has read.
  std::size_t read_token() {
    const char first = rest_[0];
    if (rest_.starts_with(" -- ")) return read_remark(3);
    if (first == '(' || first == ')') {
      in_parentheses_ = first == '(';
      return 1;
    }
    if (kMoveSeparators.find(first) != std::string_view::npos) return 1;
    if (is_digit(first)) return read_number();
    if (!is_letter(first)) refuse();
    const std::size_t letters = end_of(0, is_letter);
    if (letters <= 2 && is_digit(rest_[letters])) return read_move(end_of(letters, is_digit));
    return read_word(to_lower(rest_.substr(0, letters)));
  }

  std::size_t read_move(std::size_t length) {
    if (in_parentheses_)
      refuse("a move in parentheses may be a variation, so leave it or them out");
    if (!closing_.empty()) refuse("no move can follow " + quote(closing_));
    if (!odd_number_.empty()) {
      throw InputError("the numbers show a move too few or too many at " +
                       quote(trim(odd_number_)));
    }
    if (moves_.size() == kMaxCells) {
      throw InputError("more than " + std::to_string(kMaxCells) + " moves");
    }
    moves_.push_back(parse_moves(rest_.substr(0, length))[0]);
    ++turns_since_number_;
    return length;
  }

  // Numbers may count moves or pairs of them. One that fits neither shows that moves are missing.
  std::size_t read_number() {
    for (const std::string_view score : kScores) {
      if (rest_.starts_with(score) && !is_digit(rest_[score.size()]))
        return read_closing(score.size());
    }
    const std::size_t length = end_of(0, is_digit);
    const std::int64_t number = parse_integer(rest_.substr(0, length)).value_or(0);
    if (number < number_ || number > number_ + turns_since_number_) {
      refuse(moves_.empty() ? "expected a move such as h8, or the number 1,"
                            : "expected a move such as h8, or the next move's number,");
    }
    if (number > number_) {
      if (!std::exchange(has_remark_, false)) check_numbering(number - number_);
      turns_since_number_ = 0;
    }
    number_ = number;
    return length;
  }

  // An opening rule may upset the numbers. After it, a change between counting moves and counting
  // pairs shows a move too few or too many, which would swap the colours of all that follow.
  void check_numbering(std::int64_t step) {
    constexpr int kMoves = 1;  // a bit for each thing that the numbers may count
    constexpr int kPairs = 2;
    constexpr int kNeither = 4;
    const int numbering = turns_since_number_ == step       ? kMoves
                          : turns_since_number_ == 2 * step ? kPairs
                                                            : kNeither;
    if (moves_.size() <= kLastSwap) {
      numberings_ |= numbering;
    } else if (numberings_ == 0 || (numberings_ & numbering) != 0) {
      numberings_ = numbering;
    } else {
      odd_number_ = rest_;  // no harm is done if only the result follows
    }
  }

  std::size_t read_word(const std::string& word) {
    const auto is_in = [&](const auto& words) {
      return std::find(words.begin(), words.end(), word) != words.end();
    };
    const bool is_sgf_result = (word == "b" || word == "w") && rest_[1] == '+';
    if (is_sgf_result) return read_closing(end_of(end_of(2, is_letter), is_digit));
    if (is_in(kClosingWords)) return read_closing(word.size());
    // A colour before any move heads a list of that colour's stones, which is no game.
    if (!is_in(kSwapRemarks) || moves_.empty()) refuse();
    return read_remark(end_of(word.size(), is_digit));
  }

  // After the opening it can only belong to the result, or be a pass, which would change colours.
  std::size_t read_remark(std::size_t length) {
    ++turns_since_number_;
    has_remark_ = true;
    return moves_.size() > kLastSwap ? read_closing(length) : length;
  }

  std::size_t read_closing(std::size_t length) {
    closing_ = trim(rest_.substr(0, length));
    return length;
  }

  // The text ends with a space, so this is always an index into it.
  std::size_t end_of(std::size_t start, bool (*test)(char)) const {
    return std::find_if_not(rest_.begin() + start, rest_.end(), test) - rest_.begin();
  }

  [[noreturn]] void refuse(const std::string& cause = "expected a move such as h8") const {
    throw InputError(cause + " at " + quote(trim(rest_)));
  }

  std::string_view rest_;
  std::vector<Cell> moves_;
  std::int64_t number_ = 1;
  int turns_since_number_ = 0;
  bool has_remark_ = false;      // since the last number
  int numberings_ = 0;           // those seen so far, as bits
  std::string_view odd_number_;  // the text from a number that broke the pattern
  bool in_parentheses_ = false;
  std::string_view closing_;  // the latest word that ended the game
};

}  // namespace

std::vector<Cell> parse_move_text(std::string_view text) {
  if (text.size() > kMaxMoveTextBytes) {
    throw InputError("larger than the limit of " + std::to_string(kMaxMoveTextBytes) +
                     " bytes for a list of moves");
  }
  const std::string bare = bare_move_text(text);
  return MoveTextReader(bare).moves();
}

}  // namespace fivefold
