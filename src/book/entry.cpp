#include "book/entry.h"

#include <algorithm>
#include <string_view>

namespace fivefold {
namespace {

bool holds_part(const std::string& text, const std::string& part, const std::string& separator) {
  return (separator + text + separator).find(separator + part + separator) != std::string::npos;
}

bool join_texts(std::string& text, const std::string& more, const std::string& separator,
                std::size_t most_bytes) {
  if (more.empty() || holds_part(text, more, separator)) return true;
  const bool supersedes = text.empty() || holds_part(more, text, separator);
  const std::string joined = supersedes ? more : text + separator + more;
  if (joined.size() > most_bytes) return false;
  text = joined;
  return true;
}

}  // namespace

bool BookResult::may_replace(const BookResult& old) const {
  if (!is_forced(old.score)) return is_forced(score) || depth >= old.depth;
  return is_win(old.score) ? score > old.score : score < old.score;
}

Tally BookEntry::games() const {
  Tally all = ended;
  for (const BookMove& move : moves) all += move.played;
  return all;
}

void BookEntry::offer(BookResult fresh) {
  fresh.depth = std::clamp(fresh.depth, 0, kMaxBookDepth);
  if (!result || fresh.may_replace(*result)) result = fresh;
}

BookMove& BookEntry::move_at(Cell cell) {
  const auto found = std::find_if(moves.begin(), moves.end(),
                                  [&](const BookMove& move) { return move.cell == cell; });
  return found != moves.end() ? *found : moves.emplace_back(BookMove{cell});
}

bool BookEntry::merge(const BookEntry& other) {
  if (other.result && !(result && result->may_replace(*other.result))) offer(*other.result);
  if (other.rest) rest = std::min(rest.value_or(kInfinite), *other.rest);
  if (mark == 0) mark = other.mark;
  bool is_whole = join_texts(comment, other.comment, "\n\n", kMaxCommentBytes);
  for (const BookMove& move : other.moves) {
    // The size comes first, or a label that is left out would leave its cell behind as a move.
    const bool fits = move.label.size() <= kMaxLabelBytes &&
                      join_texts(move_at(move.cell).label, move.label, "/", kMaxLabelBytes);
    is_whole = is_whole && fits;
  }
  return is_whole;
}

}  // namespace fivefold
