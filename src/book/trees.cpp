#include "book/trees.h"

#include <algorithm>
#include <unordered_set>

#include "book/lines.h"
#include "records/line.h"
#include "records/plain_tree.h"
#include "records/properties.h"
#include "records/renlib.h"
#include "support/text.h"
#include "support/utf8.h"

namespace fivefold {
namespace {

Warnings import_warnings(std::size_t stray_moves, std::size_t long_texts) {
  Warnings warnings;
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

// Passes that only end a game are not worth a position each.
bool ends_in_passes(const GameTree& tree, NodeId node) {
  for (; node != kNoNode; node = tree.first_child(node)) {
    const NodeId child = tree.first_child(node);
    const bool forks = child != kNoNode && tree.next_sibling(child) != kNoNode;
    if (tree.move(node)->cell != kPass || forks || !tree.properties(node).empty()) return false;
  }
  return true;
}

bool has_remarks(const BookEntry& entry) {
  return entry.mark != 0 || !entry.comment.empty() ||
         std::any_of(entry.moves.begin(), entry.moves.end(),
                     [](const BookMove& move) { return !move.label.empty(); });
}

class TreeImport {
 public:
  // With `only_remarks`, positions that have nothing but moves are left to the caller.
  explicit TreeImport(Book& book, bool only_remarks = false)
      : book_(book), only_remarks_(only_remarks) {}

  void add(GameTree source) {
    const PlainTree plain = plain_tree(std::move(source), warnings_);
    const GameTree& tree = plain.tree;
    const Game start(book_.kind().rule, tree.width(), tree.height(), plain.start);
    book_.require_kind(kind_of(start.rule(), start.board()));
    std::vector<BookPosition> path;
    tree.walk(
        [&](NodeId node) {
          if (node != kRoot && !is_entered(tree, path.back(), node)) return false;
          path.push_back(node == kRoot ? BookPosition(situation_of(start))
                                       : path.back().after(tree.move(node)->cell));
          const BookEntry fresh = entry_at(tree, path.back(), node);
          if (only_remarks_ && !has_remarks(fresh)) return true;
          book_.update(path.back().key(),
                       [&](BookEntry& entry) { long_texts_ += entry.merge(fresh) ? 0 : 1; });
          return true;
        },
        [&](NodeId) { path.pop_back(); });
  }

  Warnings warnings() const {
    Warnings all = import_warnings(stray_moves_, long_texts_);
    all.insert(all.begin(), warnings_.begin(), warnings_.end());
    return all;
  }

 private:
  static bool is_entered(const GameTree& tree, const BookPosition& before, NodeId node) {
    return fits_position(before, tree.move(node)->cell) && !ends_in_passes(tree, node);
  }

  BookEntry entry_at(const GameTree& tree, const BookPosition& position, NodeId node) {
    BookEntry entry = {.mark = is_marked(tree, node) ? kPlainMark : '\0'};
    std::string comment = comment_of(tree, node);
    std::ranges::replace(comment, '\0', ' ');  // a book takes a NUL for damage
    if (!split_time(comment).text.empty()) entry.comment = trim(comment);
    const auto add_move = [&](Cell cell, std::string_view label) {
      entry.moves.push_back({position.to_book(cell), plain_line(label, 2 * kMaxLabelBytes)});
    };
    for (NodeId child = tree.first_child(node); child != kNoNode;
         child = tree.next_sibling(child)) {
      const Cell cell = tree.move(child)->cell;
      stray_moves_ += fits_position(position, cell) ? 0 : 1;
      if (!is_entered(tree, position, child)) continue;
      add_move(cell, "");
      // A book has labels only on empty cells, so one on the stone just played goes to that move.
      for (const Label& label : labels_of(tree, child)) {
        if (label.cell == cell) add_move(cell, label.text);
      }
    }
    for (const Label& label : labels_of(tree, node)) {
      if (plain_line(label.text, kMaxLabelBytes).empty()) continue;  // or it would become a move
      if (fits_position(position, label.cell)) {
        add_move(label.cell, label.text);
      } else if (node == kRoot || label.cell != tree.move(node)->cell) {
        ++stray_moves_;
      }
    }
    return entry;
  }

  Book& book_;
  bool only_remarks_;
  Warnings warnings_;
  std::size_t stray_moves_ = 0;
  std::size_t long_texts_ = 0;
};

// Few programs find a position by another order of moves, so every line is written out in full as
// long as that takes no more than this.
constexpr NodeId kMostRepeatingMoves = 1'000'000;

struct TreeExport {
  // False if `repeats` makes the tree too large.
  bool fill(NodeId node, const BookPosition& position, Colour mover, std::size_t depth) {
    if (repeats && (tree.node_count() > kMostRepeatingMoves || depth > kMaxTreeDepth)) return false;
    require_line_length(depth);
    const std::optional<BookEntry> entry = book.find(position.key());
    const bool is_new = seen.insert(position.key()).second;
    if (entry && (is_new || repeats)) add_comment(tree, node, entry->comment);
    if (entry && entry->mark != 0) mark(tree, node);
    if (!is_new && !repeats) return true;
    positions += is_new && entry ? 1 : 0;
    const std::vector<Label> moves = moves_of(position, entry);
    return std::all_of(moves.begin(), moves.end(), [&](const Label& move) {
      const BookPosition next = position.after(move.cell);
      if (move.cell != kPass) add_label(tree, node, move);
      const bool is_only_a_label =
          !move.text.empty() && !book.find(next.key()) && known_moves(book, next).empty();
      return is_only_a_label ||
             fill(tree.add_child(node, Move{mover, move.cell}), next, other(mover), depth + 1);
    });
  }

  // Each with its label, which may be empty.
  std::vector<Label> moves_of(const BookPosition& position, const std::optional<BookEntry>& entry) {
    std::vector<Label> moves;
    if (!entry) {
      // It was deleted or lost to damage, but what followed it can still be found.
      for (const KnownMove& move : known_moves(book, position)) moves.push_back({move.cell, ""});
      return moves;
    }
    for (const BookMove& move : entry->moves) {
      const Cell cell = position.from_book(move.cell);
      if (fits_position(position, cell)) moves.push_back({cell, move.label});
    }
    return moves;
  }

  Book& book;
  GameTree& tree;
  bool repeats;  // what follows a position, for each line that reaches it
  std::unordered_set<BookKey> seen{};
  std::int64_t positions = 0;
};

}  // namespace

Warnings import_tree(Book& book, GameTree tree) {
  TreeImport import(book);
  import.add(std::move(tree));
  return import.warnings();
}

Warnings import_library(Book& book, std::string_view bytes, std::string_view charset,
                        std::string_view charset_option) {
  constexpr NodeId kPartMoves = 10'000;
  Warnings warnings;
  read_renlib_in_parts(bytes, charset, kPartMoves, [&](ReadGame&& part) {
    warn_of_charset(part, charset_option);
    warnings = std::move(part.warnings);
  });
  TreeImport import(book);
  read_renlib_in_parts(bytes, charset, kPartMoves,
                       [&](ReadGame&& part) { import.add(std::move(part.tree)); });
  for (const std::string& text : import.warnings()) warnings.push_back(text);
  return warnings;
}

Warnings GameImport::add(ReadGame game) {
  Warnings warnings;
  std::optional<PlayedGame> played = played_game(game, book_.kind().rule, warnings);
  // Counting a game enters its moves, and much more quickly.
  TreeImport import(book_, played && !has_variations(game.tree));
  import.add(std::move(game.tree));
  if (played) count(std::move(*played));
  for (const std::string& text : import.warnings()) warnings.push_back(text);
  return warnings;
}

// The source's own counts are of no use, for some of its games may be here already.
Warnings GameImport::add(Book& source) {
  source.require_kind(book_.kind());
  std::size_t long_texts = 0;
  source.for_each([&](BookKey key, const BookEntry& theirs) {
    book_.update(key, [&](BookEntry& entry) { long_texts += entry.merge(theirs) ? 0 : 1; });
  });
  source.for_each_game([&](PlayedGame&& game) { count(std::move(game)); });
  return import_warnings(0, long_texts);
}

void GameImport::count(PlayedGame game) {
  constexpr std::size_t kMostVisits = 4'000'000;  // about 150 MB
  if (book_.has_game(game.key) || !batch_.add(std::move(game))) ++repeated_;
  if (batch_.visit_count() > kMostVisits) finish();
}

void GameImport::finish() {
  book_.add_games(batch_);
  batch_ = GameBatch(book_.kind());
}

ReadGame export_tree(Book& book, const Game& game) {
  ReadGame exported;
  Warnings& warnings = exported.warnings;
  for (const bool repeats : {true, false}) {
    GameTree& tree = exported.tree = tree_of(game);
    TreeExport walk{book, tree, repeats};
    if (!walk.fill(tree.node_count() - 1, BookPosition(situation_of(game)), game.to_move(),
                   game.moves().size())) {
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
  return exported;
}

}  // namespace fivefold
