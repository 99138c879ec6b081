// Whole trees of moves into a book and out of it.
#pragma once

#include <string_view>

#include "book/book.h"
#include "records/read_game.h"

namespace fivefold {

// Returns warnings on what was left out. The tree must be for the book's board.
Warnings import_tree(Book& book, GameTree tree);

// Imports games and other books, and counts each game that the book has not counted yet.
class GameImport {
 public:
  explicit GameImport(Book& book) : book_(book), batch_(book.kind()) {}

  // Both are like import_tree().
  Warnings add(ReadGame game);
  Warnings add(Book& source);

  // Games are held back until this is called, or until there are very many.
  void finish();

  // The games that were not counted again.
  std::int64_t repeated() const { return repeated_; }

 private:
  void count(PlayedGame game);

  Book& book_;
  GameBatch batch_;
  std::int64_t repeated_ = 0;
};

// A RenLib library, of which little is in memory at a time. It is checked before anything is added.
// Without a `charset`, texts that are not UTF-8 are left out, and a warning names `charset_option`.
Warnings import_library(Book& book, std::string_view bytes, std::string_view charset,
                        std::string_view charset_option);

// All that was entered from the game's position on, without the results. The warnings say what is
// left out.
ReadGame export_tree(Book& book, const Game& game);

}  // namespace fivefold
