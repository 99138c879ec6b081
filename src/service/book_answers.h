// The answers about books and lists of openings. They need files, so only the command line asks.
#pragma once

#include <string>
#include <vector>

#include "book/growth.h"
#include "book/lines.h"
#include "records/position_reader.h"
#include "support/json.h"

namespace fivefold {

// What the book knows of the position, and of these moves in it.
Json book_page_to_json(Book& book, const LoadedGame& loaded, const std::vector<KnownMove>& moves);

// What an import added to a book, and how many games it had already.
struct Imported {
  std::int64_t positions = 0;
  std::int64_t games = 0;
  std::int64_t repeated_games = 0;
};

Json import_to_json(const Book& book, const Imported& news,
                    const std::vector<std::string>& warnings);
Json export_to_json(const Book& book, const std::vector<std::string>& warnings);
Json growth_to_json(const Book& book, const Growth& growth);

// The name may be empty.
Json opening_to_json(const std::string& moves, const std::string& name);
Json openings_to_json(const GameKind& kind, Json openings);

}  // namespace fivefold
