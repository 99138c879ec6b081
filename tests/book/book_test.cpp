#include <map>

#include "book/book.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "support/bytes.h"
#include "support/random.h"

namespace fivefold {
namespace {

constexpr GameKind kBookKind = {Rule::renju, 15, 15};

void put_comment(Book& book, BookKey key, const std::string& comment) {
  book.update(key, [&](BookEntry& entry) { entry.comment = comment; });
}

using Comments = std::map<BookKey, std::string>;

Comments comments_of(Book& book) {
  Comments comments;
  book.for_each([&](BookKey key, const BookEntry& entry) {
    REQUIRE(comments.emplace(key, entry.comment).second);
  });
  return comments;
}

// Returns where each record ends.
std::vector<std::size_t> write_small_book(const Scratch& scratch) {
  Book book(to_path(scratch.path("book")), kBookKind);
  std::vector<std::size_t> ends;
  for (const BookKey key : {2, 5, 7, 1, 6}) {
    put_comment(book, key, "comment " + std::to_string(key));
    ends.push_back(scratch.read("book").size());
  }
  return ends;
}

}  // namespace

TEST_CASE("A book keeps what a map would, through tidying and reopening", "[book]") {
  const Scratch scratch;
  Random random(1);
  Comments model;
  const auto any_key = [&] {
    return scramble(random.below(1500)) & ~BookKey{0xfff0};
  };  // tags collide
  for (int sitting = 0; sitting < 4; ++sitting) {
    Book book(to_path(scratch.path("book")), kBookKind);
    for (int step = 0; step < 1500; ++step) {
      const BookKey key = any_key();
      if (random.below(5) == 0) {
        book.erase(key);
        model.erase(key);
      } else {
        put_comment(book, key, model[key] = std::string(random.below(40), 'x'));
      }
      const BookKey asked = any_key();
      const std::optional<BookEntry> found = book.find(asked);
      REQUIRE(found.has_value() == model.contains(asked));
      if (found) REQUIRE(found->comment == model[asked]);
    }
    const std::size_t untidy = scratch.read("book").size();
    if (sitting % 2 == 0) book.save();
    CHECK((scratch.read("book").size() < untidy) == (sitting % 2 == 0));
    CHECK(book.size() == std::ssize(model));
    Book reader(to_path(scratch.path("book")));
    CHECK(comments_of(reader) == model);
  }
}

TEST_CASE("A book that is cut off at any byte loses only its last entry", "[book]") {
  const Scratch scratch;
  const std::vector<std::size_t> ends = write_small_book(scratch);
  const std::string whole = scratch.read("book");
  for (std::size_t size = kBookHeaderBytes; size <= whole.size(); ++size) {
    const auto path = to_path(scratch.write("cut", whole.substr(0, size)));
    const auto kept = std::upper_bound(ends.begin(), ends.end(), size) - ends.begin();
    CHECK(Book(path).size() == kept);
    Book writer(path, kBookKind);
    put_comment(writer, 9, "more");
    CHECK(Book(path).size() == kept + 1);
  }
}

TEST_CASE("A tidied book that was copied only in part is damaged", "[book]") {
  const Scratch scratch;
  {
    Book book(to_path(scratch.path("book")), kBookKind);
    for (BookKey key = 2000; key > 0; --key) put_comment(book, key, "");
    book.save();
  }
  const std::string whole = scratch.read("book");
  const std::size_t totals_bytes = kRecordFrameBytes + encode_totals({}).size();
  const std::size_t record_bytes = (whole.size() - kBookHeaderBytes - totals_bytes) / 2000;
  const std::size_t tail_bytes = totals_bytes + record_bytes * 100;
  for (const std::size_t lost : {tail_bytes, tail_bytes - 1}) {
    const auto path = to_path(scratch.write("part", whole.substr(0, whole.size() - lost)));
    CHECK_THROWS_WITH(Book(path), ContainsSubstring("to " + std::to_string(whole.size())));
    CHECK(Book(path, Book::Salvage{}).size() == 1900);
  }
}

TEST_CASE("Damage to any byte is named, and the rest can be saved", "[book]") {
  const Scratch scratch;
  write_small_book(scratch);
  const std::string whole = scratch.read("book");
  for (std::size_t at = std::string_view("fivefold book ").size(); at < whole.size(); ++at) {
    std::string bytes = whole;
    bytes[at] = static_cast<char>(bytes[at] ^ (1 << at % 8));
    const auto path = to_path(scratch.write("damaged", bytes));
    CHECK_THROWS_WITH(Book(path, kBookKind), ContainsSubstring("is damaged from byte"));
    CHECK(scratch.read("damaged") == bytes);
    Book salvage(path, Book::Salvage{kBookKind});
    CHECK(salvage.damage().size() == (at < kBookHeaderBytes ? 2 : 1));
    if (at < kBookHeaderBytes) {
      CHECK_THROWS_WITH(Book(path, Book::Salvage{}), ContainsSubstring("--rule"));
    }
    CHECK(comments_of(salvage).size() == (at < kBookHeaderBytes ? 5 : 4));
  }
}

TEST_CASE("A second writer, another game and another file are refused", "[book]") {
  const Scratch scratch;
  const auto path = to_path(scratch.path("book"));
  {
    Book first(path, kBookKind);
    put_comment(first, 1, "first");
    CHECK_THROWS_AS(Book(path, kBookKind), FileInUse);
    Book reader(path);
    CHECK(reader.find(1)->comment == "first");
    CHECK_THROWS_AS(put_comment(reader, 1, "second"), FileInUse);
  }
  CHECK_NOTHROW(Book(path, kBookKind));
  CHECK_THROWS_WITH(Book(path, GameKind()),
                    ContainsSubstring("for renju 15x15, not freestyle 15x15"));
  CHECK_THROWS_WITH(Book(to_path(scratch.write("notes", "mine")), kBookKind),
                    ContainsSubstring("not a Fivefold book"));
  CHECK(scratch.read("notes") == "mine");
  CHECK_FALSE(scratch.has("notes.lock"));

  std::string later = "fivefold book \x03\x04\x0f\x0f";
  append_number(later, std::uint64_t{kBookHeaderBytes});
  append_number(later, checksum(later));
  CHECK_THROWS_WITH(Book(to_path(scratch.write("later", later))), ContainsSubstring("version 3"));
}

TEST_CASE("A result never overrides a deeper or proved one", "[book]") {
  const auto kept = [](BookResult old, BookResult fresh) {
    BookEntry offered = {old};
    offered.offer(fresh);
    BookEntry merged = {old};
    merged.merge({fresh});
    CHECK(merged == offered);
    return offered.result == old;
  };
  CHECK(kept({10, 20}, {50, 19}));
  CHECK_FALSE(kept({10, 20}, {50, 21}));
  CHECK(kept({win_in(9), 3}, {50, 90}));
  CHECK_FALSE(kept({10, 20}, {loss_in(8), 1}));
  CHECK(kept({win_in(9), 3}, {win_in(11), 30}));
  CHECK_FALSE(kept({loss_in(10), 30}, {loss_in(8), 3}));
}

TEST_CASE("Merging keeps both texts, once", "[book]") {
  BookEntry entry = {.comment = "not bad", .moves = {{{1, 1}, "ab"}}};
  const BookEntry other = {.comment = "bad", .moves = {{{2, 2}, ""}, {{1, 1}, "a"}}};
  CHECK((entry.merge(other) && entry.merge(other)));
  CHECK(entry == BookEntry{.comment = "not bad\n\nbad", .moves = {{{1, 1}, "ab/a"}, {{2, 2}, ""}}});
  CHECK_FALSE(entry.merge({.comment = std::string(kMaxCommentBytes, 'x')}));
  CHECK(entry.comment == "not bad\n\nbad");
}

}  // namespace fivefold
