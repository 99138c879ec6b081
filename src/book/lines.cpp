#include "book/lines.h"

#include <algorithm>
#include <map>
#include <set>

#include "eval/rated_move.h"
#include "game/renju.h"
#include "game/wins.h"

namespace fivefold {
namespace {

// The entered moves in their order, and then every other empty cell.
std::vector<KnownMove> candidate_moves(const BookPosition& position, const BookEntry& entry) {
  std::vector<KnownMove> moves;
  std::map<BookKey, Tally> tallies;
  Board unlisted = position.board();
  for (const BookMove& move : entry.moves) {
    const Cell cell = position.from_book(move.cell);
    if (!unlisted.is_empty(cell)) continue;
    unlisted.set(cell, Stone::dead);
    moves.push_back({cell, move.label});
    if (move.played.games != 0) tallies[position.key_after(cell)] += move.played;
  }
  for (const Cell cell : unlisted.cells_with(Stone::none)) moves.push_back({cell});
  if (tallies.empty()) return moves;
  for (KnownMove& move : moves) move.played = tallies[position.key_after(move.cell)];
  return moves;
}

void put_best_first(std::vector<KnownMove>& moves) {
  const auto rank = [](const KnownMove& move) {
    return std::pair(move.result ? move.result->score : -kInfinite, move.played.games);
  };
  std::stable_sort(moves.begin(), moves.end(),
                   [&](const KnownMove& a, const KnownMove& b) { return rank(a) > rank(b); });
}

// Looking up every cell is what takes the time, and games need none of that.
std::optional<Cell> next_in_line(Book& book, const BookPosition& position) {
  const std::optional<BookEntry> entry = book.find(position.key());
  const bool follows_games = entry && !entry->result && entry->games().games != 0;
  const std::vector<KnownMove> moves =
      follows_games ? played_moves(position, *entry) : legal_known_moves(book, position);
  return moves.empty() ? std::nullopt : std::optional(moves[0].cell);
}

// Its depth is that of the deepest move, which never falls as the book grows.
std::optional<BookResult> negamax(const std::vector<KnownMove>& moves, Score rest) {
  if (moves.empty() || !moves[0].result) return std::nullopt;
  BookResult best = {std::max(moves[0].result->score, rest)};
  for (const KnownMove& move : moves) {
    if (move.result) best.depth = std::max(best.depth, move.result->depth);
  }
  return best;
}

bool wins_at_any(const Board& board, Rule rule, Stone among, Colour colour) {
  const std::vector<Cell> cells = board.cells_with(among);
  return std::any_of(cells.begin(), cells.end(),
                     [&](Cell cell) { return wins(board, rule, cell, colour); });
}

// Books hold results of searches that went on after a five, and what was concluded from those.
void correct_by_rules(BookEntry& entry, const BookPosition& position, Rule rule) {
  const Board& board = position.board();
  const Colour mover = position.to_move();
  if (wins_at_any(board, rule, stone_of(mover), mover)) {
    entry.result.reset();
  } else if (wins_at_any(board, rule, stone_of(other(mover)), other(mover))) {
    entry.result->score = loss_in(0);
  } else if (wins_at_any(board, rule, Stone::none, mover)) {
    entry.result->score = win_in(1);
  }
}

// Of two proofs that contradict each other, the one just found is believed.
void offer_fresh(BookEntry& entry, BookResult fresh) {
  const Score old = entry.result.value_or(BookResult()).score;
  if (is_forced(old) && is_forced(fresh.score) && is_win(old) != is_win(fresh.score)) {
    entry.result.reset();
  }
  entry.offer(fresh);
}

void erase_from(Book& book, const BookPosition& position) {
  const std::optional<BookEntry> entry = book.find(position.key());
  if (!entry) return;
  book.erase(position.key());
  for (const BookMove& move : entry->moves) {
    const Cell cell = position.from_book(move.cell);
    if (cell == kPass || position.board().is_empty(cell)) erase_from(book, position.after(cell));
  }
}

}  // namespace

bool has_five(const Board& board, Rule rule) {
  return wins_at_any(board, rule, Stone::black, Colour::black) ||
         wins_at_any(board, rule, Stone::white, Colour::white);
}

std::optional<BookEntry> entry_of(Book& book, const BookPosition& position) {
  std::optional<BookEntry> entry = book.find(position.key());
  if (entry && entry->result) correct_by_rules(*entry, position, book.kind().rule);
  return entry;
}

std::vector<KnownMove> known_moves(Book& book, const BookPosition& position) {
  std::vector<KnownMove> moves;
  std::map<BookKey, std::string> labels;  // for the twins of a labelled move
  for (KnownMove& move :
       candidate_moves(position, book.find(position.key()).value_or(BookEntry()))) {
    const BookKey key = position.key_after(move.cell);
    std::optional<BookEntry> next = book.find(key);
    if (!next) continue;
    if (next->result) correct_by_rules(*next, position.after(move.cell), book.kind().rule);
    if (move.label.empty()) move.label = labels[key];
    labels[key] = move.label;
    if (next->result) move.result = {score_before(next->result->score), next->result->depth + 1};
    move.mark = next->mark;
    move.comment = next->comment;
    moves.push_back(std::move(move));
  }
  put_best_first(moves);
  return moves;
}

std::vector<KnownMove> played_moves(const BookPosition& position, const BookEntry& entry) {
  std::vector<KnownMove> moves = candidate_moves(position, entry);
  std::erase_if(moves, [](const KnownMove& move) { return move.played.games == 0; });
  put_best_first(moves);
  return moves;
}

void drop_twins(const BookPosition& position, std::vector<KnownMove>& moves) {
  std::set<BookKey> seen;
  std::erase_if(moves, [&](const KnownMove& move) {
    return !seen.insert(position.key_after(move.cell)).second;
  });
}

std::vector<KnownMove> legal_known_moves(Book& book, const BookPosition& position) {
  std::vector<KnownMove> moves = known_moves(book, position);
  std::erase_if(moves, [&](const KnownMove& move) {
    return is_forbidden(position.board(), book.kind().rule, move.cell, position.to_move());
  });
  return moves;
}

std::vector<Cell> main_line(Book& book, BookPosition position, Cell move) {
  constexpr std::size_t kLongest = 12;
  std::vector<Cell> line = {move};
  while (line.size() < kLongest) {
    if (wins(position.board(), book.kind().rule, line.back(), position.to_move())) break;
    position = position.after(line.back());
    const std::optional<Cell> next = next_in_line(book, position);
    if (!next) break;
    line.push_back(*next);
  }
  return line;
}

BookPosition add_line(Book& book, BookPosition position, std::span<const Cell> moves) {
  for (const Cell cell : moves) {
    book.update(position.key(), [&](BookEntry& entry) { entry.move_at(position.to_book(cell)); });
    position = position.after(cell);
  }
  book.update(position.key(), [](BookEntry&) {});
  return position;
}

void add_search(Book& book, const BookPosition& position, const Report& report) {
  for (const Variation& line : report.best) {
    book.update(add_line(book, position, std::span(line.moves).first(1)).key(),
                [&](BookEntry& entry) {
                  offer_fresh(entry, {score_following(line.score), report.depth - 1});
                });
  }
  // With no legal move left to search, the rest is as bad as can be.
  const Score rest = report.best.empty() ? loss_in(4) : report.best.back().score;
  const std::optional<BookResult> value = negamax(legal_known_moves(book, position), rest);
  book.update(position.key(), [&](BookEntry& entry) {
    entry.rest = rest;
    offer_fresh(entry, value.value_or(BookResult{rest}));
  });
}

void back_up(Book& book, const BookPosition& position) {
  const std::optional<BookEntry> old = book.find(position.key());
  if (!old) return;
  const Score rest = std::max(old->rest.value_or(kDraw), -kMaxEvaluation);
  const std::optional<BookResult> value = negamax(legal_known_moves(book, position), rest);
  if (!value || !(old->rest || is_win(value->score))) return;
  book.update(position.key(), [&](BookEntry& entry) { offer_fresh(entry, *value); });
}

void erase_line(Book& book, const BookPosition& position, Cell move) {
  const BookKey key = position.key_after(move);
  erase_from(book, position.after(move));
  if (!book.find(position.key())) return;
  book.update(position.key(), [&](BookEntry& entry) {
    std::erase_if(entry.moves, [&](const BookMove& entered) {
      return position.key_after(position.from_book(entered.cell)) == key;
    });
    entry.rest.reset();
  });
}

}  // namespace fivefold
