// One game as the first release wrote it in each format. See docs/compatibility.md.
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "records/game_file.h"

namespace fivefold {

TEST_CASE("Game files of the first release keep their board, names, moves and times", "[records]") {
  const std::string file = GENERATE("written-1.psq", "written-1.sgf");
  const GameRecord record = read_game_file(test_data(file)).at(0);
  CHECK(record.width == 11);
  CHECK(record.height == 9);
  CHECK(record.black == "Zo\xc3\xab [new]");
  CHECK(record.white == "old\\one");
  CHECK(format_moves(record.cells()) == "e5f6g5d5g4h5g3g6f4d6g2g1h6e3h2i1f2h4e2i2d2");
  CHECK(record.moves.at(2).ms == 47);
}

TEST_CASE("An SGF file of the first release keeps its rule, result and comments", "[records]") {
  const GameRecord record = read_game_file(test_data("written-1.sgf")).at(0);
  CHECK(record.rule == Rule::renju);
  CHECK(record.outcome == Outcome::black_won);
  CHECK(record.title == "1");
  CHECK(record.ending == "five");
  CHECK(record.moves.back().comment == "depth 0-0 eval +M1 nodes 0 nps 0 time 0 pv d2");
}

}  // namespace fivefold
