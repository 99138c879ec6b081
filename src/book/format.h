// The bytes of a book: a header, and records that are only ever appended. docs/book.md has the
// layout.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "book/book_position.h"
#include "book/entry.h"
#include "book/played_game.h"
#include "game/game_kind.h"

namespace fivefold {

constexpr std::size_t kBookHeaderBytes = 30;
constexpr std::size_t kRecordFrameBytes = 19;  // all but the entry
constexpr std::size_t kMaxRecordBytes = (std::size_t{1} << 19) - 1;

// Whether the bytes start as a book does.
bool is_book(std::string_view bytes);

struct BookHeader {
  GameKind kind;
  // What was on the disk before the file got its name. No kill can leave less.
  std::uint64_t least_bytes = kBookHeaderBytes;
};

std::string encode_header(const BookHeader& header);

// Nothing if it is damaged. Throws InputError if it is no book, or one of a later version.
std::optional<BookHeader> decode_header(std::string_view bytes);

// What a record does. Of those with one key, the last counts. The first three are a position's,
// and are numbered by what they add to the number of positions.
enum class Change : std::int8_t { erases = -1, revises = 0, adds = 1, adds_game = 2, sums_up = 3 };

constexpr bool is_of_position(Change change) {
  return change <= Change::adds;
}

// The record that ends a book when it is written anew.
constexpr BookKey kTotalsKey = UINT64_MAX;
struct BookTotals {
  std::int64_t positions = 0;
  std::int64_t games = 0;

  void add(Change change) {
    if (is_of_position(change)) positions += static_cast<int>(change);
    if (change == Change::adds_game) ++games;
  }
};

struct Record {
  enum class State : std::uint8_t { whole, cut_short, damaged };

  State state = State::damaged;
  std::size_t size = 0;  // in the file
  BookKey key = 0;
  Change change = Change::revises;
  std::string_view entry{};
};

// The record at the front of the bytes.
Record read_record(std::string_view bytes);
std::string encode_record(BookKey key, Change change, std::string_view entry);

std::string encode_entry(const BookEntry& entry);
std::string encode_game(const PlayedGame& game);
std::string encode_totals(BookTotals totals);

// These throw InputError for values that no book of this kind can hold.
BookEntry decode_entry(std::string_view bytes, const GameKind& kind);
PlayedGame decode_game(const Record& record, const GameKind& kind);
BookTotals decode_totals(std::string_view bytes);

// The games of a whole book that is in memory. Throws InputError, also if it is damaged.
struct BookGames {
  GameKind kind;
  std::vector<PlayedGame> games;
};
BookGames games_of_book(std::string_view bytes);

}  // namespace fivefold
