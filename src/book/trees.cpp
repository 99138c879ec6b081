#include "book/trees.h"

#include <algorithm>
#include <unordered_set>

#include "book/lines.h"
#include "support/input_error.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

std::vector<std::string> import_warnings(std::size_t stray_moves, std::size_t long_texts) {
  std::vector<std::string> warnings;
  if (stray_moves > 0) {
    warnings.push_back(
        "moves or labels on a stone or off the board are left out, with what follows them: " +
        std::to_string(stray_moves));
  }
  if (long_texts > 0) {
    warnings.push_back("positions where a comment or a label is left out for its length: " +
                       std::to_string(long_texts));
  }
  return warnings;
}

bool fits_position(const BookPosition& position, Cell cell) {
  return cell == kPass || position.board().is_empty(cell);
}

struct TreeImport {
  void add(const BookPosition& position, const MoveNode& node) {
    BookEntry fresh = {.mark = node.marked ? kPlainMark : '\0', .comment = node.comment};
    for (const MoveNode& child : node.children) {
      if (!fits_position(position, child.cell)) continue;
      fresh.moves.push_back(
          {position.to_book(child.cell), plain_line(child.label, 2 * kMaxLabelBytes)});
    }
    book.update(position.key(),
                [&](BookEntry& entry) { long_texts += entry.merge(fresh) ? 0 : 1; });
    stray_moves += node.children.size() - fresh.moves.size();
    for (const MoveNode& child : node.children) {
      if (fits_position(position, child.cell)) add(position.after(child.cell), child);
    }
  }

  Book& book;
  std::size_t stray_moves = 0;
  std::size_t long_texts = 0;
};

// Few programs find a position by another order of moves, so every line is written out in full as
// long as that takes no more than this.
constexpr std::size_t kMostRepeatingMoves = 1'000'000;

struct TreeExport {
  // False if `repeats` makes the tree too large.
  bool fill(MoveNode& node, const BookPosition& position, int depth) {
    if (repeats && (moves == kMostRepeatingMoves || depth > kMaxTreeDepth)) return false;
    count_tree_move(moves, depth);
    const std::optional<BookEntry> entry = book.find(position.key());
    node.marked = entry && entry->mark != 0;
    const bool is_new = seen.insert(position.key()).second;
    if (!is_new && !repeats) return true;
    positions += is_new && entry ? 1 : 0;
    node.comment = entry ? entry->comment : "";
    node.children = moves_of(position, entry);
    return std::all_of(node.children.begin(), node.children.end(), [&](MoveNode& child) {
      return fill(child, position.after(child.cell), depth + 1);
    });
  }

  std::vector<MoveNode> moves_of(const BookPosition& position,
                                 const std::optional<BookEntry>& entry) {
    std::vector<MoveNode> children;
    if (!entry) {
      // It was deleted or lost to damage, but what followed it can still be found.
      for (const KnownMove& move : known_moves(book, position)) children.push_back({move.cell});
      return children;
    }
    for (const BookMove& move : entry->moves) {
      const Cell cell = position.from_book(move.cell);
      if (fits_position(position, cell)) children.push_back({.cell = cell, .label = move.label});
    }
    return children;
  }

  Book& book;
  bool repeats;  // what follows a position, for each line that reaches it
  std::unordered_set<BookKey> seen{};
  std::int64_t positions = 0;
  std::size_t moves = 0;
};

}  // namespace

std::vector<std::string> import_tree(Book& book, const GameTree& tree) {
  const GameRecord& header = tree.header;
  const Game start(book.kind().rule, header.width, header.height, header.start);
  book.require_kind(kind_of(start.rule(), start.board()));
  TreeImport import{book};
  import.add(BookPosition(situation_of(start)), tree.root);
  return import_warnings(import.stray_moves, import.long_texts);
}

std::vector<std::string> import_book(Book& book, Book& source) {
  source.require_kind(book.kind());
  std::size_t long_texts = 0;
  source.for_each([&](BookKey key, const BookEntry& theirs) {
    book.update(key, [&](BookEntry& entry) { long_texts += entry.merge(theirs) ? 0 : 1; });
  });
  return import_warnings(0, long_texts);
}

GameTree export_tree(Book& book, const Game& game) {
  GameTree tree;
  tree.header.rule = game.rule();
  tree.header.width = game.board().width();
  tree.header.height = game.board().height();
  tree.header.start = game.start();
  MoveNode* node = &tree.root;
  for (const Cell cell : game.moves()) node = &node->children.emplace_back(MoveNode{cell});
  std::vector<std::string>& warnings = tree.header.warnings;
  for (const bool repeats : {true, false}) {
    TreeExport walk{book, repeats};
    if (!walk.fill(*node, BookPosition(situation_of(game)),
                   static_cast<int>(game.moves().size()))) {
      warnings.emplace_back(
          "to save room, what follows a position is given only at the first line that reaches it");
      continue;
    }
    if (walk.positions < book.size() && game.moves().empty()) {
      warnings.push_back("positions that no entered move leads to from here are left out: " +
                         std::to_string(book.size() - walk.positions));
    }
    break;
  }
  return tree;
}

}  // namespace fivefold
