// Whole trees of moves into a book and out of it.
#pragma once

#include <string>
#include <vector>

#include "book/book.h"
#include "records/game_tree.h"

namespace fivefold {

// Both return warnings on what was left out. The source must be for the book's board.
std::vector<std::string> import_tree(Book& book, const GameTree& tree);
std::vector<std::string> import_book(Book& book, Book& source);

// All that was entered from the game's position on, without the results. The header's warnings say
// what is left out.
GameTree export_tree(Book& book, const Game& game);

}  // namespace fivefold
