// What a book knows of one position.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "book/tally.h"
#include "game/cell.h"
#include "search/score.h"

namespace fivefold {

constexpr std::size_t kMaxCommentBytes = 65'535;
constexpr std::size_t kMaxLabelBytes = 255;
constexpr int kMaxBookDepth = 255;

// RenLib and SGF have one kind of mark, and Yixin-Board any letter.
constexpr char kPlainMark = '*';

constexpr bool is_mark(std::int64_t letter) {
  return letter > ' ' && letter <= '~';
}

// A forced score is proved.
struct BookResult {
  Score score = kDraw;
  int depth = 0;

  // A proof is replaced only by that of a quicker five, and an estimate by none that is shallower.
  bool may_replace(const BookResult& old) const;

  friend bool operator==(const BookResult&, const BookResult&) = default;
};

struct BookMove {
  Cell cell;  // see BookPosition::to_book()
  std::string label{};
  Tally played{};

  friend bool operator==(const BookMove&, const BookMove&) = default;
};

struct BookEntry {
  std::optional<BookResult> result{};  // for the side to move
  std::optional<Score> rest{};  // the most that a search expects of the moves without a result
  char mark = 0;
  std::string comment{};
  std::vector<BookMove> moves{};  // in the order in which they were entered
  Tally ended{};                  // the games that ended here

  // All games that came here.
  Tally games() const;

  // Takes it, unless the result so far is deeper or proved.
  void offer(BookResult fresh);

  // Adds the move if it is new.
  BookMove& move_at(Cell cell);

  // Takes in what `other` adds, but for its games. Different texts are both kept. False if one was
  // too long for that.
  bool merge(const BookEntry& other);

  friend bool operator==(const BookEntry&, const BookEntry&) = default;
};

}  // namespace fivefold
