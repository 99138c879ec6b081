// Libraries, SGF with variations, and books.
#include "book/lines.h"
#include "book/trees.h"
#include "fuzz/targets.h"
#include "helpers/scratch.h"
#include "helpers/trees.h"
#include "records/renlib.h"
#include "records/sgf.h"

namespace fivefold {
namespace {

// The passes that no stone follows.
std::int64_t closing_pass_count(const GameTree& tree) {
  std::int64_t count = 0;
  for (NodeId leaf = kRoot + 1; leaf < tree.node_count(); ++leaf) {
    if (tree.first_child(leaf) != kNoNode) continue;
    for (NodeId node = leaf; node != kRoot && tree.move(node)->cell == kPass;
         node = tree.parent(node)) {
      ++count;
    }
  }
  return count;
}

void check_import(const GameTree& tree) {
  const GameKind kind = {Rule::renju, tree.width(), tree.height()};
  const auto start =
      unless_refused([&] { return Game(kind.rule, kind.width, kind.height, start_of(tree)); });
  if (!start) return;
  const Scratch scratch;
  Book book(to_path(scratch.path("book")), kind);
  import_tree(book, tree);
  Book again(to_path(scratch.path("again")), kind);
  const ReadGame exported = export_tree(book, *start);
  import_tree(again, exported.tree);
  for (const std::string& warning : exported.warnings) {
    insist(warning.find("left out") == std::string::npos, "an export holds every position");
  }
  // An import drops passes that only end a line. An export has such a line where an illegal move
  // followed a pass, or where two passes lead back to the same position.
  std::int64_t dropped = 0;
  book.for_each([&](BookKey key, const BookEntry&) { dropped += again.find(key) ? 0 : 1; });
  insist(dropped <= closing_pass_count(exported.tree), "an export reads back");
  // An export follows a label if the book knows a move after it, by another order of moves.
  again.for_each([&](BookKey key, const BookEntry& entry) {
    insist(book.find(key) || !entry.moves.empty(), "an export ends no line in a new position");
  });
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
           GameImport import(book);
           import.add(source);
           import.finish();
           known_moves(book, BookPosition(situation_of(book.kind().new_game())));
           return format_sgf(export_tree(book, book.kind().new_game()).tree);
         })
      .has_value();
}

}  // namespace

bool fuzz_renlib(std::string_view bytes) {
  unless_refused([&] { return parse_renlib(bytes, "Shift_JIS"); });
  const auto game = unless_refused([&] { return parse_renlib(bytes); });
  if (!game) return false;
  Warnings warnings;
  const std::string written = format_renlib(game->tree, "", warnings);
  const GameTree again = parse_renlib(written).tree;
  insist(again.node_count() == game->tree.node_count() &&
             format_renlib(again, "", warnings) == written,
         "a library reads back");
  check_import(game->tree);
  return true;
}

bool fuzz_sgf_tree(std::string_view bytes) {
  const auto tree = unless_refused([&] { return tree_in(std::string(bytes)); });
  if (tree) check_import(*tree);
  return tree.has_value();
}

bool fuzz_book(std::string_view bytes) {
  salvages(with_repaired_records(bytes));
  return salvages(bytes);
}

}  // namespace fivefold
