#include "records/move_text.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "game/board.h"
#include "game/notation.h"
#include "records/bare_text.h"
#include "records/line.h"
#include "records/properties.h"
#include "support/text.h"

namespace fivefold {
namespace {

// No opening rule has a swap after more stones.
constexpr std::size_t kLastSwap = 6;
constexpr std::size_t kFifthMove = 4;  // its index
constexpr std::size_t kMostOffers = 20;

constexpr std::string_view kMoveSeparators = " \t\n\v\f\r\x1a,;.:-_/|>#[]\"'`*!?";

constexpr auto kSwapRemarks = std::to_array<std::string_view>(
    {"black", "white", "swap", "swaps", "swapped", "no", "noswap", "takes"});
constexpr auto kClosingWords = std::to_array<std::string_view>(
    {"win", "wins", "won", "loses", "lost", "draw", "drawn", "resign", "resigns", "resigned",
     "resignation", "timeout", "time", "on", "by", "forfeit", "result"});
constexpr auto kScores = std::to_array<std::string_view>(
    {"1-0", "0-1", "1:0", "0:1", "1/2-1/2", "1/2:1/2", "1/2", "0.5-0.5", "0.5:0.5"});

// The tag lines of servers, and the properties that hold the same.
constexpr auto kTagProperties =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"black", "PB"},
                                                                  {"white", "PW"},
                                                                  {"blackelo", "BR"},
                                                                  {"whiteelo", "WR"},
                                                                  {"event", "EV"},
                                                                  {"site", "PC"},
                                                                  {"date", "DT"},
                                                                  {"round", "RO"},
                                                                  {"timecontrol", "TM"}});

class MoveTextReader {
 public:
  explicit MoveTextReader(std::string_view bare) : rest_(bare) {}

  std::vector<Cell> moves() {
    const std::string_view whole = trim(rest_);
    while (!rest_.empty()) rest_.remove_prefix(read_token());
    if (moves_.empty() && whole.find_first_not_of(" ,;") != std::string_view::npos) {
      throw InputError("expected a move such as h8 at " + quote(whole));
    }
    if (!late_refusal_.empty()) throw InputError(late_refusal_);
    return moves_;
  }

  // The fifth moves that were offered and not kept.
  const std::vector<Cell>& offers() const { return offers_; }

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
    if (to_lower(rest_.substr(0, 4)) == "pass" && !is_passed()) return read_move(4, kPass);
    const std::size_t letters = end_of(0, is_letter);
    if (letters <= 2 && is_digit(rest_[letters])) {
      const std::size_t length = end_of(letters, is_digit);
      return read_move(length, parse_moves(rest_.substr(0, length))[0]);
    }
    return read_word(to_lower(rest_.substr(0, letters)));
  }

  // Whether the "pass" here only starts a longer word. In "passg9" a move follows it.
  bool is_passed() const {
    const std::size_t end = end_of(0, is_letter);
    return end > 4 && !is_digit(rest_[end]) && to_lower(rest_.substr(4, 4)) != "pass";
  }

  std::size_t read_move(std::size_t length, Cell cell) {
    if (in_parentheses_)
      refuse("a move in parentheses may be a variation, so leave it or them out");
    if (!closing_.empty()) refuse("no move can follow " + quote(closing_));
    if (late_refusal_.empty()) late_refusal_ = refusal_of_a_move();
    if (moves_.size() == kMaxCells) {
      throw InputError("more than " + std::to_string(kMaxCells) + " moves");
    }
    if (is_kept_offer(cell)) keep_offer(cell);
    moves_.push_back(cell);
    ++turns_since_number_;
    return length;
  }

  // Empty if a move may come here.
  std::string refusal_of_a_move() const {
    if (!late_remark_.empty()) {
      return "no move can follow " + quote(late_remark_) + " at " + quote(trim(rest_));
    }
    if (odd_number_.empty()) return "";
    return "the numbers show a move too few or too many at " + quote(trim(odd_number_));
  }

  // PlayOK lists the offered fifth moves between its remarks, and then names the one that is kept.
  bool is_kept_offer(Cell cell) const {
    return offers_.empty() && cell != kPass && moves_.size() > kFifthMove + 1 &&
           moves_.size() <= kFifthMove + kMostOffers &&
           std::find(moves_.begin() + kFifthMove, moves_.end(), cell) != moves_.end() &&
           remarks_among_offers_ + kFifthMove + 1 >= moves_.size();
  }

  void keep_offer(Cell cell) {
    offers_.assign(moves_.begin() + kFifthMove, moves_.end());
    std::erase(offers_, cell);
    moves_.resize(kFifthMove);
    late_remark_ = odd_number_ = {};
    late_refusal_.clear();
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
    if (moves_.empty() && rest_.substr(length).starts_with("..")) {
      refuse("Black's first move is missing");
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
    if (moves_.size() > kFifthMove) ++remarks_among_offers_;
    if (moves_.size() > kLastSwap) late_remark_ = trim(rest_.substr(0, length));
    return length;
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
  std::vector<Cell> offers_;
  std::size_t remarks_among_offers_ = 0;
  std::string_view late_remark_;  // after the opening
  std::string late_refusal_;      // it lapses if the moves so far turn out to be offers
};

// Two plain lists with one '/' between them. A single stone before it is as well the first move.
std::optional<Diagram> stones_by_colour(std::string_view bare) {
  const std::vector<std::string_view> lists = split(bare, '/');
  if (lists.size() != 2 || lists[1].empty()) return std::nullopt;
  try {
    const Diagram diagram = {parse_moves(lists[0]), parse_moves(lists[1])};
    return diagram.black.size() > 1 ? std::optional(diagram) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// The cells that the names mean. Throws RequestError if one is off the board.
std::vector<Cell> cells_on_board(const GameTree& tree, const std::vector<Cell>& names,
                                 RowOrigin rows, const std::string& noun) {
  const std::vector<Cell> cells = Notation(rows, tree.height()).locate(names);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (names[i] == kPass || tree.contains(cells[i])) continue;
    throw RequestError(noun + " " + std::to_string(i + 1) + " (" + format_cell(names[i]) +
                           ") is off the " + std::to_string(tree.width()) + "x" +
                           std::to_string(tree.height()) + " board",
                       RequestError::Remedy::other_size);
  }
  return cells;
}

// A server's Result may speak of the players' first colours, so it is kept only as words.
void add_tags(GameTree& tree, const BareText& bare) {
  for (const auto& tag : bare.tags) {
    const auto known = std::find_if(kTagProperties.begin(), kTagProperties.end(),
                                    [&](const auto& row) { return row.first == tag.first; });
    if (known != kTagProperties.end()) {
      tree.add(kRoot, known->second, tag.second);
    } else {
      tree.add(kRoot, "XR", tag.first + "=" + tag.second);
    }
  }
}

void set_diagram(GameTree& tree, const Diagram& named, RowOrigin rows) {
  const std::optional<Colour> mover = mover_by_count(named);
  if (!mover) {
    throw RequestError(
        "a '/' parts Black's stones from White's, but their numbers do not show who moves",
        RequestError::Remedy::diagram);
  }
  const Diagram start = {cells_on_board(tree, named.black, rows, "black stone"),
                         cells_on_board(tree, named.white, rows, "white stone"), *mover};
  check_cells(tree, start, {});
  set_start(tree, start);
}

}  // namespace

std::vector<Cell> parse_move_text(std::string_view text) {
  require_size(text, kMaxMoveTextBytes, "a list of moves");
  const BareText bare = bare_text(text);
  if (stones_by_colour(bare.moves)) {
    throw InputError("a '/' parts Black's stones from White's, which are no list of moves");
  }
  return MoveTextReader(bare.moves).moves();
}

ReadGame read_move_text(std::string_view text, const ReadOptions& options) {
  require_size(text, kMaxMoveTextBytes, "a list of moves");
  const GameKind size = options.size.value_or(options.usual);
  ReadGame game = {{size.width, size.height}, GameFormat::moves};
  GameTree& tree = game.tree;
  const BareText bare = bare_text(text);
  add_tags(tree, bare);
  if (const std::optional<Diagram> diagram = stones_by_colour(bare.moves)) {
    set_diagram(tree, *diagram, options.rows);
    return game;
  }
  MoveTextReader reader(bare.moves);
  add_moves(tree, kRoot, Colour::black, cells_on_board(tree, reader.moves(), options.rows, "move"));
  if (!reader.offers().empty()) {
    label_offered_fifths(tree, cells_on_board(tree, reader.offers(), options.rows, "offer"));
    game.likely_rule = Rule::renju;
  }
  return game;
}

}  // namespace fivefold
