#include <map>
#include <set>

#include "book/lines.h"
#include "book/trees.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "records/line.h"

namespace fivefold {
namespace {

// The least of the board's images as text, and who is to move.
std::string least_drawing(const Board& board, Colour mover) {
  std::set<std::string> drawings;
  for (const Symmetry symmetry : symmetries_of_grid(board)) {
    std::string drawing(1, mover == Colour::black ? 'b' : 'w');
    for (int y = 0; y < board.height(); ++y) {
      for (int x = 0; x < board.width(); ++x) {
        drawing +=
            static_cast<char>('0' + static_cast<int>(board.at(symmetry.image_of({x, y}, board))));
      }
    }
    drawings.insert(drawing);
  }
  return *drawings.begin();
}

// The slow twin of a book's counts.
struct PlainCounts {
  void add(const Game& whole) {
    std::vector<std::string> drawings;
    for (Game game = whole;; game.undo()) {
      drawings.push_back(least_drawing(game.board(), game.to_move()));
      if (game.moves().empty()) break;
    }
    const Outcome outcome = whole.result().outcome;
    if (!games.insert({drawings, outcome}).second) return;
    for (std::size_t i = 0; i < drawings.size(); ++i) {
      reached[drawings[i]].add(outcome);
      if (i > 0) played[drawings[i] + drawings[i - 1]].add(outcome);
    }
  }

  void check(Book& book, const Game& game) {
    const BookPosition position(situation_of(game));
    const std::string here = least_drawing(game.board(), game.to_move());
    REQUIRE(book.find(position.key()).value_or(BookEntry()).games() == reached[here]);
    std::map<Cell, Tally> listed;
    for (const KnownMove& move : known_moves(book, position)) listed[move.cell] = move.played;
    for (const Cell cell : game.board().cells_with(Stone::none)) {
      const BookPosition next = position.after(cell);
      REQUIRE(listed[cell] == played[here + least_drawing(next.board(), next.to_move())]);
    }
  }

  std::set<std::pair<std::vector<std::string>, Outcome>> games;
  std::map<std::string, Tally> reached;
  std::map<std::string, Tally> played;
};

void import_games(Book& book, const std::vector<Game>& games) {
  GameImport import(book);
  for (const Game& game : games) import.add({tree_of(game)});
  import.finish();
}

}  // namespace

TEST_CASE("A book counts as a list of its games would, over several imports", "[book]") {
  const GameKind kind = {Rule::freestyle, 5, GENERATE(5, 6)};
  const Scratch scratch;
  const auto path = to_path(scratch.path("book"));
  Random random(1);
  PlainCounts plain;
  for (int round = 0; round < 3; ++round) {
    std::vector<Game> games;
    while (games.size() < 200) {
      plain.add(games.emplace_back(wandering_game(kind, random.between(1, 5), random)));
    }
    Book book(path, kind);
    import_games(book, games);
    book.update(0, [](BookEntry& entry) { entry.comment += "appended"; });
  }
  Book whole(path);
  Book skimmed(path, Book::Skim{0});
  CHECK(whole.games() == std::ssize(plain.games));
  CHECK(whole.games() < 550);
  CHECK(whole.size() == std::ssize(plain.reached));
  CHECK(skimmed.games() == whole.games());
  CHECK(skimmed.size() == whole.size());
  CHECK(skimmed.memory_bytes() < 100);
  whole.for_each([&](BookKey key, const BookEntry& entry) { REQUIRE(skimmed.find(key) == entry); });
  plain.check(skimmed, kind.new_game());
  for (int i = 0; i < 30; ++i) plain.check(skimmed, wandering_game(kind, 1 + i % 4, random));
}

TEST_CASE("A skimmed book finds long entries, and refuses what is damaged", "[book]") {
  const Scratch scratch;
  const auto path = to_path(scratch.path("book"));
  const auto comment_for = [](BookKey key) { return std::string(key * key % 9000, 'x'); };
  {
    Book book(path, GameKind());
    for (BookKey key = 1; key < 100; ++key) {
      book.update(scramble(key), [&](BookEntry& entry) { entry.comment = comment_for(key); });
    }
    Random random(1);
    import_games(book, {wandering_game({}, 3, random)});
  }
  const auto read_all = [&] {
    Book book(path, Book::Skim{0});
    int found = 0;
    for (BookKey key = 1; key < 100; ++key) {
      found += book.find(scramble(key)).value_or(BookEntry()).comment == comment_for(key) ? 1 : 0;
    }
    return found;
  };
  CHECK(read_all() == 99);
  std::string bytes = scratch.read("book");
  bytes[bytes.find(comment_for(90))] = 'y';
  scratch.write("book", GENERATE(true, false) ? bytes : bytes.substr(0, bytes.size() / 2));
  CHECK_THROWS_WITH(read_all(), ContainsSubstring("is damaged"));
}

TEST_CASE("A game that passes back into a position counts there once", "[book]") {
  Game game = GameKind().new_game();
  game.replay({cell_at("h8"), kPass, kPass, cell_at("i9")});
  GameBatch batch({});
  batch.add(played_game(game, "", ""));
  CHECK(batch.entry_at(BookPosition(game.board(), {}).key_after(cell_at("h8"))).games().games == 1);
}

// Windows refuses to replace the file, and other systems do not.
TEST_CASE("Counting games while another program reads the book loses nothing", "[book]") {
  const Scratch scratch;
  const auto path = to_path(scratch.path("book"));
  std::vector<Game> games(2, GameKind().new_game());
  games[0].play_all(parse_moves("h8i9"));
  games[1].play_all(parse_moves("b1b2"));
  const BookKey start = BookPosition(GameKind().new_game().board(), {}).key();
  Book book(path, GameKind());
  import_games(book, {games[0]});
  {
    Book reader(path);
    try {
      import_games(book, games);
    } catch (const InputError& error) {
      CHECK_THAT(error.what(), ContainsSubstring("close any program"));
      CHECK(book.find(start) == reader.find(start));
    }
    CHECK(reader.find(start).value().games().games == 1);
  }
  import_games(book, games);
  CHECK(Book(path).find(start).value().games().games == 2);
}

TEST_CASE("A book of version 1 takes games, and keeps all that it had", "[book]") {
  const Scratch scratch;
  const auto path = to_path(scratch.write("book", read_file(test_data("book-1.book"), 1 << 20)));
  Game game = GameKind().new_game();
  game.play_all(parse_moves("b1b2"));
  {
    Book book(path, GameKind());
    import_games(book, {game});
  }
  Book old(test_data("book-1.book"), Book::Skim{0});
  Book book(path);
  CHECK(book.size() == old.size() + 2);
  old.for_each([&](BookKey key, const BookEntry& entry) {
    if (key != BookPosition(game.board(), {}).key()) CHECK(book.find(key) == entry);
  });
}

TEST_CASE("A book of version 2 opens whole, and knows its games again", "[book]") {
  Book book(test_data("book-2.book"));
  CHECK(book.size() == 6);
  CHECK(book.games() == 3);
  Game game = book.kind().new_game();
  game.play_all(parse_moves("h8i9"));
  const std::vector<KnownMove> moves = known_moves(book, BookPosition(situation_of(game)));
  REQUIRE(moves.size() == 3);
  CHECK(moves[0].played == Tally{2, 1, 1, 0});
  CHECK(moves[0].comment == "浦月");
  game.play(cell_at("j8"));
  game.declare({Outcome::black_won, Ending::resignation});
  const PlayedGame known = played_game(game, "Ann", "Bob");
  std::vector<PlayedGame> games;
  book.for_each_game([&](PlayedGame&& one) { games.push_back(std::move(one)); });
  CHECK(std::count(games.begin(), games.end(), known) == 1);
}

}  // namespace fivefold
