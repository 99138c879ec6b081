#include "book/lines.h"
#include "book/consulting.h"
#include "book/growth.h"
#include "book/trees.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "helpers/trees.h"
#include "records/sgf.h"

namespace fivefold {
namespace {

Game book_game(std::string_view moves) {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves(moves));
  return game;
}

BookPosition book_position(std::string_view moves) {
  return BookPosition(situation_of(book_game(moves)));
}

struct ScratchBook {
  void search_finds(std::string_view moves, std::string_view best, Score score, int depth) {
    add_search(book, book_position(moves), {.depth = depth, .best = {{score, parse_moves(best)}}});
  }
  Score score_of(std::string_view moves) {
    return book.find(book_position(moves).key()).value().result.value().score;
  }

  Scratch scratch;
  Book book{to_path(scratch.path("book")), GameKind()};
};

// It takes the first of the lines that is not barred.
Search scripted_search(int depth, const std::vector<Variation>& lines) {
  return [=](const Situation&, const Limits& limits) {
    Report report = {.depth = depth, .best = lines};
    std::erase_if(report.best, [&](const Variation& line) {
      return std::count(limits.barred.begin(), limits.barred.end(), line.moves[0]) > 0;
    });
    report.best.resize(std::min<std::size_t>(report.best.size(), 1));
    return report;
  };
}

}  // namespace

TEST_CASE("A position is the same under every symmetry and order of moves", "[book]") {
  Random random(2);
  for (const Board& board : {Board(15, 15), Board(8, 8), Board(9, 6)}) {
    for (int trial = 0; trial < 30; ++trial) {
      std::vector<Cell> cells = board.cells_with(Stone::none);
      for (int i = 0; i < 8; ++i)
        std::swap(cells[i], cells[random.between(i, static_cast<int>(cells.size()) - 1)]);
      const auto after = [&](const std::vector<Cell>& moves) {
        Situation situation = {board, Rule::freestyle, Colour::black, {}};
        for (int i = 0; i < 7; ++i) situation.play(moves[i]);
        return BookPosition(situation);
      };
      const BookPosition position = after(cells);
      std::swap(cells[0], cells[4]);
      for (const Symmetry symmetry : symmetries_of_grid(board)) {
        const BookPosition image = after(symmetry.image_of(cells, board));
        CHECK(image.key() == position.key());
        CHECK(image.key_after(image.from_book(position.to_book(cells[7]))) ==
              position.after(cells[7]).key());
      }
      CHECK(position.key_after(kPass) != position.key());
    }
  }
}

TEST_CASE("Control characters in a file neither damage a book nor add a move", "[book]") {
  ScratchBook own;
  const std::string text = std::string("(;GM[4]LB[aa:\4]LB[bb:];B[hh]C[a") + '\0' + "b])";
  import_tree(own.book, tree_in(text));
  const std::vector<KnownMove> moves = known_moves(own.book, book_position(""));
  REQUIRE(moves.size() == 1);
  CHECK(moves[0].comment == "a b");
  CHECK(own.book.find(book_position("").key()).value().moves.size() == 1);
}

TEST_CASE("A label that is too long adds no move, and takes none away", "[book]") {
  ScratchBook own;
  const std::string text(kMaxLabelBytes + 1, 'x');
  const Warnings warnings =
      import_tree(own.book, tree_in("(;GM[4]LB[aa:" + text + "][hh:" + text + "];B[hh])"));
  CHECK(warnings.size() == 1);
  CHECK(own.book.find(book_position("").key()).value().moves == std::vector<BookMove>{{{7, 7}}});
}

TEST_CASE("Known moves are found by any way to them, with their labels", "[book]") {
  ScratchBook own;
  import_tree(own.book, tree_in("(;B[hh]LB[hi:a];W[hi];B[ij]LB[aa:z];W[aa]C[far];B[ij])"));
  const std::vector<KnownMove> twins = known_moves(own.book, book_position("h8"));
  REQUIRE(twins.size() == 4);
  CHECK(twins[0].cell == Cell{7, 8});
  CHECK(twins[3].label == "a");

  const std::vector<KnownMove> turned = known_moves(own.book, book_position("j9i8h8"));
  REQUIRE(turned.size() == 1);
  CHECK(turned[0].label == "z");
  CHECK(turned[0].comment == "far");
  CHECK(format_moves(main_line(own.book, book_position("h8h9"), {8, 9})) == "i10a1");

  erase_line(own.book, book_position("h8"), {8, 7});
  CHECK(own.book.size() == 2);
}

TEST_CASE("An export writes out each way to a position", "[book]") {
  ScratchBook own;
  const std::string sgf = "(;B[aa];W[bc](;B[dd];W[ee];B[ff];W[gg]C[end])(;B[ff];W[ee];B[dd]))";
  import_tree(own.book, tree_in(sgf));
  CHECK_THAT(format_sgf(export_tree(own.book, book_game("")).tree),
             ContainsSubstring("B[dd];W[ee];B[ff];W[gg]C[end]") &&
                 ContainsSubstring("B[ff];W[ee];B[dd];W[gg]C[end]"));

  import_tree(own.book, tree_in("(;AB[aa][bb][cc];W[dd])"));
  CHECK_THAT(export_tree(own.book, book_game("")).warnings.at(0), ContainsSubstring("left out: 2"));
}

TEST_CASE("Only a search shows that every move loses", "[book]") {
  ScratchBook own;
  own.search_finds("h8h9i9", "a1", -50, 10);
  own.search_finds("h8h9i9a1", "g7", win_in(9), 12);
  back_up(own.book, book_position("h8h9i9"));
  CHECK(own.score_of("h8h9i9") == -50);
  own.search_finds("h8h9i9", "a2", loss_in(14), 10);
  CHECK(own.score_of("h8h9i9") == loss_in(14));

  add_line(own.book, book_position("h8h9"), parse_moves("i9"));
  back_up(own.book, book_position("h8h9"));
  CHECK(own.score_of("h8h9") == win_in(15));
}

TEST_CASE("At the root, the deeper or proved result counts", "[book]") {
  ScratchBook own;
  const Situation situation = situation_of(book_game("h8h9i9"));
  const std::vector<Variation> lines = {{40, parse_moves("b1")}, {30, parse_moves("c1")}};
  const auto searched = [&](const Search& search) {
    return format_cell(search_with_book(own.book, situation, {}, search).best.at(0).moves[0]);
  };
  const auto plays_at_once = [&](const Search& search) {
    return move_from_book(own.book, situation, {}, search).has_value();
  };
  own.search_finds("h8h9i9", "a1", 90, 10);
  CHECK(searched(scripted_search(8, lines)) == "a1");
  CHECK(searched(scripted_search(12, lines)) == "b1");
  CHECK(plays_at_once(scripted_search(8, lines)));
  CHECK_FALSE(plays_at_once(scripted_search(12, lines)));
  CHECK_FALSE(plays_at_once(scripted_search(1, {{win_in(9), parse_moves("b1")}})));

  own.search_finds("h8h9i9b1", "g7", win_in(9), 2);
  CHECK(searched(scripted_search(12, lines)) == "c1");
  own.search_finds("h8h9i9a1", "g7", 300, 15);
  CHECK_FALSE(plays_at_once(scripted_search(8, lines)));
}

TEST_CASE("No stored estimate beats a proved loss or a forced reply", "[book]") {
  ScratchBook own;
  const Situation situation = situation_of(book_game("h8h9i9"));
  own.search_finds("h8h9i9", "a1", 90, 30);
  for (const Search& search : {scripted_search(5, {{loss_in(8), parse_moves("b1")}}),
                               scripted_search(0, {{-20, parse_moves("b1")}})}) {
    CHECK(search_with_book(own.book, situation, {}, search).best.at(0).moves == parse_moves("b1"));
    CHECK_FALSE(move_from_book(own.book, situation, {}, search));
  }
}

TEST_CASE("When the book marks down the search's move, the others are searched", "[book]") {
  ScratchBook own;
  own.search_finds("h8h9i9", "b1", -200, 30);
  const Search search = scripted_search(8, {{40, parse_moves("b1")}, {30, parse_moves("c1")}});
  const Report report = search_with_book(own.book, situation_of(book_game("h8h9i9")), {}, search);
  CHECK(report.best.at(0).moves == parse_moves("c1"));
}

TEST_CASE("A book grows on from where it stopped, until its position is proved", "[book]") {
  ScratchBook own;
  const auto grow = [&](std::string_view moves, std::int64_t searches, bool stops = false) {
    const GrowthPlan plan = {.nodes = 300, .threads = 2, .searches = searches};
    return grow_book(
        own.book, book_game(moves), plan, [&] { return stops; }, [](const Growth&) {});
  };
  CHECK(grow("h8a1", 10).searches == 10);
  const std::int64_t first = own.book.size();
  CHECK(grow("h8a1", 10, true).searches == 0);
  grow("h8a1", 10);
  CHECK(own.book.size() > first);
  CHECK(export_tree(own.book, book_game("")).warnings.empty());

  CHECK(grow("h8a1i8a3j8a5", 1000).is_complete);
  CHECK(own.score_of("h8a1i8a3j8a5") == win_in(3));
}

TEST_CASE("A book of version 1 opens whole", "[book]") {
  Book book(test_data("book-1.book"));
  CHECK(book.kind() == GameKind());
  CHECK(book.size() == 6);
  const std::vector<KnownMove> moves = known_moves(book, book_position("h8i9"));
  REQUIRE(moves.size() == 2);
  CHECK(moves[0].label == "A");
  CHECK(moves[0].mark == kPlainMark);
  CHECK(moves[0].comment == "浦月\ntwo lines");
  CHECK(moves[0].result == BookResult{120, 17});
}

}  // namespace fivefold
