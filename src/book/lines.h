// A book's positions, joined by moves.
#pragma once

#include <span>
#include <vector>

#include "book/book.h"
#include "search/report.h"

namespace fivefold {

struct KnownMove {
  Cell cell;
  std::string label{};
  std::optional<BookResult> result{};  // for its player
  char mark = 0;
  std::string comment{};
  Tally played{};  // in this position, together with its mirror twins
};

// Whether a side has a winning run.
bool has_five(const Board& board, Rule rule);

// The position's entry. Where the rules decide the game within a move, they correct its result.
std::optional<BookEntry> entry_of(Book& book, const BookPosition& position);

// Every move that leads into the book, by whatever order of moves it was entered, and twins too.
// Those with a result come first, the best first, and then the most played. They may be forbidden.
std::vector<KnownMove> known_moves(Book& book, const BookPosition& position);
std::vector<KnownMove> legal_known_moves(Book& book, const BookPosition& position);

// The moves that the entry's games made, and their twins, the most played first. Only `cell` and
// `played` are set.
std::vector<KnownMove> played_moves(const BookPosition& position, const BookEntry& entry);

// Keeps the first of each group of mirror twins.
void drop_twins(const BookPosition& position, std::vector<KnownMove>& moves);

// The move, and then at each turn the first of the known moves, or in a position with games and
// without a result the most played.
std::vector<Cell> main_line(Book& book, BookPosition position, Cell move);

// Enters the moves, and gives the position after them.
BookPosition add_line(Book& book, BookPosition position, std::span<const Cell> moves);

// Enters the best moves of a search, from which only moves that have a result here were barred.
void add_search(Book& book, const BookPosition& position, const Report& report);

// Gives the position the negamax value of its moves. Only a search shows that all of them lose.
void back_up(Book& book, const BookPosition& position);

// Removes the move and all that was entered after it, also where other lines pass through.
void erase_line(Book& book, const BookPosition& position, Cell move);

}  // namespace fivefold
