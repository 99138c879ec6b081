#include "book/format.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "support/bytes.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

constexpr std::string_view kBookMagic = "fivefold book ";
constexpr int kBookVersion = 2;

constexpr std::size_t kSizeBytes = 6;
constexpr std::size_t kChecksumBytes = 4;
static_assert(kRecordFrameBytes == kSizeBytes + sizeof(BookKey) + 1 + kChecksumBytes);

constexpr std::int16_t kNoScore = INT16_MIN;
constexpr std::uint16_t kPassNumber = kMaxCells;

// A size has a check of its own, or a damaged one would make all that follows look like a last
// record that was cut short.
std::uint16_t check_of_size(std::uint32_t size) {
  return static_cast<std::uint16_t>(~(size ^ (size >> 16)));
}

bool ends_in_its_checksum(std::string_view bytes) {
  std::string_view sum = bytes.substr(bytes.size() - kChecksumBytes);
  return take_number<std::uint32_t>(sum) ==
         checksum(bytes.substr(0, bytes.size() - kChecksumBytes));
}

[[noreturn]] void refuse_entry() {
  throw InputError("the book holds an impossible entry");
}

std::optional<Score> take_score(std::string_view& bytes) {
  const auto score = take_number<std::int16_t>(bytes);
  if (score == kNoScore) return std::nullopt;
  if (std::abs(score) > kWin) refuse_entry();
  return score;
}

std::string take_bytes_as_text(std::string_view& bytes, std::size_t length, std::size_t most) {
  if (length > bytes.size() || length > most) refuse_entry();
  std::string text(bytes.substr(0, length));
  bytes.remove_prefix(length);
  if (valid_utf8(text) != text || text.find('\0') != std::string::npos) refuse_entry();
  return text;
}

void append_book_cell(std::string& bytes, Cell cell) {
  append_number(
      bytes, static_cast<std::uint16_t>(cell == kPass ? kPassNumber : kMaxSide * cell.y + cell.x));
}

Cell take_book_cell(std::string_view& bytes, const GameKind& kind) {
  const int number = take_number<std::uint16_t>(bytes);
  const Cell cell = number == kPassNumber ? kPass : Cell{number % kMaxSide, number / kMaxSide};
  if (cell.x >= kind.width || cell.y >= kind.height) refuse_entry();
  return cell;
}

BookMove take_move(std::string_view& bytes, const GameKind& kind) {
  const Cell cell = take_book_cell(bytes, kind);
  const std::size_t length = take_number<std::uint8_t>(bytes);
  return {cell, take_bytes_as_text(bytes, length, kMaxLabelBytes)};
}

// Seven bits to a byte, because nearly all counts are 0 or 1.
void append_count(std::string& bytes, std::uint32_t count) {
  for (; count >= 128; count >>= 7) bytes += static_cast<char>(count | 128);
  bytes += static_cast<char>(count);
}

std::uint32_t take_count(std::string_view& bytes) {
  std::uint32_t count = 0;
  for (int shift = 0; shift < 32; shift += 7) {
    const std::uint32_t byte = take_number<std::uint8_t>(bytes);
    count |= (byte & 127) << shift;
    if (byte < 128) return count;
  }
  refuse_entry();
}

void append_tally(std::string& bytes, const Tally& tally) {
  append_count(bytes, tally.games);
  if (tally.games == 0) return;
  for (const std::uint32_t count : {tally.black_wins, tally.draws, tally.white_wins}) {
    append_count(bytes, count);
  }
}

Tally take_tally(std::string_view& bytes) {
  const std::uint32_t games = take_count(bytes);
  if (games == 0) return {};
  const Tally tally = {games, take_count(bytes), take_count(bytes), take_count(bytes)};
  if (std::uint64_t{tally.black_wins} + tally.draws + tally.white_wins > games) refuse_entry();
  return tally;
}

}  // namespace

bool is_book(std::string_view bytes) {
  return bytes.starts_with(kBookMagic);
}

std::string encode_header(const BookHeader& header) {
  const GameKind& kind = header.kind;
  std::string bytes(kBookMagic);
  for (const int number : {kBookVersion, rule_number(kind.rule), kind.width, kind.height}) {
    bytes += static_cast<char>(number);
  }
  append_number(bytes, header.least_bytes);
  append_number(bytes, checksum(bytes));
  return bytes;
}

std::optional<BookHeader> decode_header(std::string_view bytes) {
  if (!is_book(bytes)) throw InputError("it is not a Fivefold book");
  bytes = bytes.substr(0, kBookHeaderBytes);
  if (bytes.size() < kBookHeaderBytes || !ends_in_its_checksum(bytes)) return std::nullopt;
  bytes.remove_prefix(kBookMagic.size());
  if (const int version = take_number<std::uint8_t>(bytes); version < 1 || version > kBookVersion) {
    throw InputError("it is a book of version " + std::to_string(version) +
                     ", and needs a later Fivefold");
  }
  const std::optional<Rule> rule = rule_from_number(take_number<std::uint8_t>(bytes));
  const int width = take_number<std::uint8_t>(bytes);
  const Board board(width, take_number<std::uint8_t>(bytes));
  if (!rule) throw InputError("it is a book for an unknown rule");
  return BookHeader{{*rule, board.width(), board.height()}, take_number<std::uint64_t>(bytes)};
}

Record read_record(std::string_view bytes) {
  if (bytes.size() < kSizeBytes) return {Record::State::cut_short};
  std::string_view rest = bytes;
  const auto size = take_number<std::uint32_t>(rest);
  const bool is_possible = size >= kRecordFrameBytes && size <= kMaxRecordBytes;
  if (take_number<std::uint16_t>(rest) != check_of_size(size) || !is_possible) return {};
  if (size > bytes.size()) return {Record::State::cut_short};
  const auto key = take_number<BookKey>(rest);
  const auto change = take_number<std::int8_t>(rest);
  if (!ends_in_its_checksum(bytes.substr(0, size)) || change < -1 ||
      change > static_cast<int>(Change::sums_up))
    return {};
  return {Record::State::whole, size, key, Change{change},
          rest.substr(0, size - kRecordFrameBytes)};
}

std::string encode_record(BookKey key, Change change, std::string_view entry) {
  const auto size = static_cast<std::uint32_t>(kRecordFrameBytes + entry.size());
  assert(size <= kMaxRecordBytes);
  std::string bytes;
  append_number(bytes, size);
  append_number(bytes, check_of_size(size));
  append_number(bytes, key);
  append_number(bytes, static_cast<std::int8_t>(change));
  bytes += entry;
  append_number(bytes, checksum(bytes));
  return bytes;
}

std::string encode_entry(const BookEntry& entry) {
  assert(entry.comment.size() <= kMaxCommentBytes);
  std::string bytes;
  append_number(bytes, static_cast<std::int16_t>(entry.result ? entry.result->score : kNoScore));
  append_number(bytes, static_cast<std::uint8_t>(entry.result ? entry.result->depth : 0));
  append_number(bytes, static_cast<std::int16_t>(entry.rest.value_or(kNoScore)));
  bytes += entry.mark;
  append_number(bytes, static_cast<std::uint16_t>(entry.moves.size()));
  for (const BookMove& move : entry.moves) {
    assert(move.label.size() <= kMaxLabelBytes);
    append_book_cell(bytes, move.cell);
    append_number(bytes, static_cast<std::uint8_t>(move.label.size()));
    bytes += move.label;
  }
  bytes += entry.comment;
  if (entry.games().games == 0) return bytes;
  bytes += '\0';
  append_tally(bytes, entry.ended);
  for (const BookMove& move : entry.moves) append_tally(bytes, move.played);
  return bytes;
}

std::string encode_game(const PlayedGame& game) {
  std::string bytes = {static_cast<char>(game.outcome),
                       static_cast<char>(index_of(game.start.to_move))};
  for (const std::vector<Cell>* cells : {&game.start.black, &game.start.white, &game.moves}) {
    append_count(bytes, static_cast<std::uint32_t>(cells->size()));
    for (const Cell cell : *cells) append_book_cell(bytes, cell);
  }
  return bytes;
}

std::string encode_totals(BookTotals totals) {
  std::string bytes;
  append_number(bytes, totals.positions);
  append_number(bytes, totals.games);
  return bytes;
}

BookEntry decode_entry(std::string_view bytes, const GameKind& kind) {
  BookEntry entry;
  const std::optional<Score> score = take_score(bytes);
  const int depth = take_number<std::uint8_t>(bytes);
  if (score) entry.result = {*score, depth};
  entry.rest = take_score(bytes);
  entry.mark = take_number<char>(bytes);
  const int moves = take_number<std::uint16_t>(bytes);
  if (moves > kMaxCells + 1 || (entry.mark != 0 && !is_mark(entry.mark))) refuse_entry();
  for (int i = 0; i < moves; ++i) entry.moves.push_back(take_move(bytes, kind));
  entry.comment =
      take_bytes_as_text(bytes, std::min(bytes.find('\0'), bytes.size()), kMaxCommentBytes);
  if (bytes.empty()) return entry;
  bytes.remove_prefix(1);
  entry.ended = take_tally(bytes);
  for (BookMove& move : entry.moves) move.played = take_tally(bytes);
  if (!bytes.empty()) refuse_entry();
  return entry;
}

PlayedGame decode_game(const Record& record, const GameKind& kind) {
  std::string_view bytes = record.entry;
  const auto outcome = take_number<std::uint8_t>(bytes);
  const auto mover = take_number<std::uint8_t>(bytes);
  if (Outcome{outcome} > Outcome::draw || mover >= kColours.size()) refuse_entry();
  PlayedGame game = {record.key, {{}, {}, kColours[mover]}, {}, Outcome{outcome}};
  Board board(kind.width, kind.height);
  for (std::vector<Cell>* cells : {&game.start.black, &game.start.white, &game.moves}) {
    for (std::uint32_t left = take_count(bytes); left > 0; --left) {
      const Cell cell = cells->emplace_back(take_book_cell(bytes, kind));
      if (cell == kPass && cells == &game.moves) continue;
      if (!board.is_empty(cell)) refuse_entry();
      board.set(cell, Stone::dead);
    }
  }
  if (!bytes.empty()) refuse_entry();
  return game;
}

BookTotals decode_totals(std::string_view bytes) {
  return {take_number<std::int64_t>(bytes), take_number<std::int64_t>(bytes)};
}

BookGames games_of_book(std::string_view bytes) {
  const std::optional<BookHeader> header = decode_header(bytes);
  if (!header) throw InputError("the book's header is damaged");
  BookGames book = {header->kind, {}};
  // Games are added only by writing a book anew.
  for (std::size_t at = kBookHeaderBytes; at < header->least_bytes;) {
    const Record record = read_record(bytes.substr(at));
    if (record.state != Record::State::whole) {
      throw InputError("the book is damaged at byte " + std::to_string(at));
    }
    if (record.change == Change::adds_game) book.games.push_back(decode_game(record, book.kind));
    at += record.size;
  }
  return book;
}

}  // namespace fivefold
