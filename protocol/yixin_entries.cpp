#include "protocol/yixin_entries.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <unordered_set>

#include "book/lines.h"
#include "eval/rated_move.h"
#include "protocol/wire.h"
#include "support/input_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::string_view kDatabase = "MESSAGE DATABASE ";

// Up to four letters.
std::string shown_tag(char mark, const std::optional<BookResult>& result) {
  if (result && is_forced(result->score)) {
    return (is_win(result->score) ? "w" : "l") +
           std::to_string(std::min(plies_to_five(result->score), 999));
  }
  if (mark != 0) return {mark};
  if (!result) return ".";
  return std::to_string(std::clamp(std::lround(100 * win_chance(result->score)), 1L, 99L)) + "%";
}

// "value depth bound"
std::string shown_values(const std::optional<BookResult>& result) {
  if (!result) return "0 0 0";
  return std::to_string(result->score) + " " + std::to_string(result->depth) + " 3";
}

std::optional<BookResult> result_of_last_move(const BookEntry& entry) {
  if (!entry.result) return std::nullopt;
  return BookResult{score_before(entry.result->score), entry.result->depth + 1};
}

using MoveFilter = std::function<bool(const KnownMove&)>;

bool is_proved(const KnownMove& move) {
  return move.result && is_forced(move.result->score);
}

char outcome_letter(const KnownMove& move) {
  return to_lower(shown_tag(move.mark, move.result)[0]);
}

bool is_won_or_lost(const KnownMove& move) {
  return outcome_letter(move) == 'w' || outcome_letter(move) == 'l';
}

MoveFilter filter_named(const std::string& name, std::string_view number) {
  if (name.empty()) return [](const KnownMove&) { return true; };
  if (name == "w" || name == "l") {
    return [letter = name[0]](const KnownMove& move) { return outcome_letter(move) == letter; };
  }
  if (name == "wl") return is_won_or_lost;
  if (name == "nonwl") return std::not_fn(is_won_or_lost);
  if (name == "wlnostep")
    return [](const KnownMove& move) { return is_won_or_lost(move) && !is_proved(move); };
  if (name != "wlinstep") throw InputError("unknown filter " + quote(name));
  return [plies = integer_in_range(number, 0, kWin)](const KnownMove& move) {
    return is_proved(move) && plies_to_five(move.result->score) <= plies;
  };
}

struct Pruning {
  void prune(const BookPosition& position) {
    if (!seen.insert(position.key()).second) return;
    for (const KnownMove& move : known_moves(book, position)) {
      if (passes(move)) {
        erase_line(book, position, move.cell);
      } else if (is_recursive) {
        prune(position.after(move.cell));
      }
    }
  }

  Book& book;
  MoveFilter passes;
  bool is_recursive;
  std::unordered_set<BookKey> seen{};
};

}  // namespace

ReplyLines children_lines(Book& book, const BookPosition& position) {
  ReplyLines lines;
  for (const KnownMove& move : known_moves(book, position)) {
    int tag = 0;
    for (const char letter : shown_tag(move.mark, move.result)) tag = 256 * tag + letter;
    constexpr std::size_t kLongestLabel = 6;  // as the GUI reads it
    lines.push_back(std::string(kDatabase) + std::to_string(move.cell.x) + " " +
                    std::to_string(move.cell.y) + " " + std::to_string(tag) + " " +
                    shown_values(move.result) + (move.comment.empty() ? " 0 " : " 1 ") +
                    plain_line(move.label, kLongestLabel));
  }
  return lines;
}

ReplyLines entry_lines(const std::optional<BookEntry>& entry) {
  const std::string lead = std::string(kDatabase) + "ONE ";
  if (!entry) return {lead + "0 0 0 0"};
  const std::optional<BookResult> result = result_of_last_move(*entry);
  const std::string tag = shown_tag(entry->mark, result);
  const int letter = result && is_forced(result->score) ? tag[0] : entry->mark;
  return {lead + std::to_string(letter) + " " + shown_values(result) + " " + tag};
}

ReplyLines comment_lines(const std::optional<BookEntry>& entry) {
  ReplyLines lines = {std::string(kDatabase) + "TEXT \""};
  for (const char c : entry ? entry->comment : "") {
    if (c == '"' || c == '\\') lines.back() += '\\';
    if (c == '\n') {
      lines.emplace_back();
    } else {
      lines.back() += c;
    }
  }
  lines.back() += '"';
  return lines;
}

void edit_values(BookEntry& entry, std::string_view numbers) {
  constexpr int kTag = 1;  // the bits of the mask
  constexpr int kValue = 2;
  constexpr int kDepth = 4;
  const std::vector<std::string_view> words = split_words(numbers);
  if (words.size() != 4)
    throw InputError("expected a mask, a tag, a value and a depth, not " + quote(numbers));
  const std::int64_t mask = integer_in_range(words[0], 0, kTag | kValue | kDepth);
  if ((mask & kTag) != 0) {
    const std::int64_t tag = integer_in_range(words[1], -1, '~');
    entry.mark = is_mark(tag) ? static_cast<char>(tag) : '\0';
  }
  if ((mask & (kValue | kDepth)) == 0) return;
  BookResult result = entry.result.value_or(BookResult());
  if (is_forced(result.score)) throw InputError("this result is proved; delete it first");
  if ((mask & kValue) != 0) {
    result.score = -static_cast<Score>(integer_in_range(words[2], -kMaxEvaluation, kMaxEvaluation));
  }
  if ((mask & kDepth) != 0) {
    result.depth = std::max(static_cast<int>(integer_in_range(words[3], 0, kMaxBookDepth)) - 1, 0);
  }
  entry.result = result;
}

std::string comment_in(std::string_view quoted) {
  std::string comment;
  for (std::size_t i = 1; quoted.starts_with('"') && i < quoted.size(); ++i) {
    if (quoted[i] == '"') {
      comment = valid_utf8(comment);
      if (comment.size() > kMaxCommentBytes) refuse_long_line();
      return comment;
    }
    if (quoted[i] == '\\' && i + 1 < quoted.size()) ++i;
    if (quoted[i] != '\r' && quoted[i] != '\0') comment += quoted[i];
  }
  throw InputError("expected a comment in quotes, not " + quote(quoted));
}

void edit_label(Book& book, const BookPosition& position, std::string_view point_and_text) {
  const Phrase phrase = split_phrase(point_and_text);
  const Cell cell = parse_point(phrase.word);
  if (!position.board().is_empty(cell)) throw InputError("only an empty cell can have a label");
  const std::string label = plain_line(phrase.rest, kMaxLabelBytes);
  const BookKey key = position.key_after(cell);
  if (label.empty() && book.find(key).value_or(BookEntry()) == BookEntry()) {
    return erase_line(book, position, cell);  // it was there for the label alone
  }
  add_line(book, position, std::span(&cell, 1));
  book.update(position.key(), [&](BookEntry& entry) {
    for (BookMove& move : entry.moves) {
      if (position.key_after(position.from_book(move.cell)) == key) move.label = label;
    }
  });
}

void erase_lines(Book& book, const BookPosition& position, std::string_view filter) {
  constexpr std::string_view kRecursive = "recursive";
  auto [name, number] = split_phrase(filter);
  const bool is_recursive = name.ends_with(kRecursive);
  if (is_recursive) name.resize(name.size() - kRecursive.size());
  Pruning{book, filter_named(name, number), is_recursive}.prune(position);
}

}  // namespace fivefold
