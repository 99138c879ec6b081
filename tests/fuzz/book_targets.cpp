// Libraries, SGF with variations, and books.
#include "book/lines.h"
#include "book/trees.h"
#include "fuzz/targets.h"
#include "helpers/scratch.h"
#include "records/renlib.h"
#include "records/sgf.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

void check_import(const GameTree& tree) {
  const GameRecord& header = tree.header;
  const GameKind kind = {Rule::renju, header.width, header.height};
  const auto start =
      unless_refused([&] { return Game(kind.rule, kind.width, kind.height, header.start); });
  if (!start) return;
  const Scratch scratch;
  Book book(to_path(scratch.path("book")), kind);
  import_tree(book, tree);
  Book again(to_path(scratch.path("again")), kind);
  import_tree(again, export_tree(book, *start));
  insist(again.size() == book.size(), "an export holds every position");
}

// With each record's size and checksum made right, so that the entries themselves are reached.
std::string with_repaired_records(std::string_view bytes) {
  constexpr std::size_t kEntryBytes = 24;
  std::string book = encode_header({});
  BookPosition position(situation_of(GameKind().new_game()));
  for (int x = 0; x < 15 && !bytes.empty(); ++x) {
    book += encode_record(position.key(), Change::adds, bytes.substr(0, kEntryBytes));
    bytes.remove_prefix(std::min(bytes.size(), kEntryBytes));
    position = position.after({x, 0});
  }
  return book;
}

bool salvages(std::string_view bytes) {
  const Scratch scratch;
  return unless_refused([&] {
           Book source(to_path(scratch.write("source", bytes)), Book::Salvage{GameKind()});
           Book book(to_path(scratch.path("book")), source.kind());
           import_book(book, source);
           known_moves(book, BookPosition(situation_of(book.kind().new_game())));
           return format_sgf(export_tree(book, book.kind().new_game()));
         })
      .has_value();
}

}  // namespace

bool fuzz_renlib(std::string_view bytes) {
  unless_refused([&] { return parse_renlib(bytes, "Shift_JIS"); });
  const auto tree = unless_refused([&] { return parse_renlib(bytes); });
  if (!tree) return false;
  insist(parse_renlib(format_renlib(*tree)).root == tree->root, "a library reads back");
  check_import(*tree);
  return true;
}

bool fuzz_sgf_tree(std::string_view bytes) {
  const auto trees = unless_refused([&] { return parse_sgf_trees(clean_text(bytes)); });
  if (trees) check_import(trees->front());
  return trees.has_value();
}

bool fuzz_book(std::string_view bytes) {
  salvages(with_repaired_records(bytes));
  return salvages(bytes);
}

}  // namespace fivefold
