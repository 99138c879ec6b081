#include <set>

#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "protocol/conversation.h"
#include "protocol/report_lines.h"

namespace fivefold {
namespace {

std::string yxboard_of(std::string_view moves) {
  const std::vector<Cell> cells = parse_moves(moves);
  std::string block = "start 15\nyxboard\n";
  std::size_t age = cells.size();
  for (const Cell cell : cells) block += format_point(cell) + (age-- % 2 == 0 ? ",1\n" : ",2\n");
  return block + "done\n";
}

std::set<std::string> first_moves_of_last_depth(const Transcript& remarks) {
  std::set<std::string> moves;
  for (const std::string& line : remarks) {
    if (line == "INFO PV 0") moves.clear();
    if (line.starts_with("INFO BESTLINE ")) moves.emplace(split_words(line).at(2));
  }
  return moves;
}

}  // namespace

TEST_CASE("Yixin-Board: start-up, several best moves and blocked points", "[protocol]") {
  LiveBrain brain;
  CHECK(brain.ask("info show_detail 3\nyxshowinfo\nSTART 15\n") == "OK");
  CHECK(brain.remarks ==
        Transcript{"MESSAGE INFO MAX_THREAD_NUM 256", "MESSAGE INFO MAX_HASH_SIZE 26"});
  brain.tell(
      "INFO timeout_turn 2000000\nINFO timeout_match 100000000\nINFO max_node -1\n"
      "INFO max_depth 4\nINFO caution_factor 3\nINFO thread_num 1\nINFO hash_size 0\n"
      "INFO pondering 0\ninfo usedatabase 0\nINFO rule 0\nyxhashclear\nyxstop\n");

  const auto best_moves = [&](const std::string& request) {
    CHECK(brain.ask(yxboard_of("f8a1g8a15h8o1")) == "OK");
    const std::string move = brain.ask(request);
    std::set<std::string> moves = first_moves_of_last_depth(brain.remarks);
    CHECK(moves.contains(move));
    return moves;
  };
  using Points = std::set<std::string>;
  CHECK(best_moves("info nbestsym 0\nyxnbest 2\n") == Points{"4,7", "8,7"});
  CHECK(best_moves("yxblock\n4,7\ndone\nyxnbest 1\n") == Points{"8,7"});
  CHECK_FALSE(best_moves("yxsearchdefend\n").contains("4,7"));
  CHECK(best_moves("yxblock\n8,7\ndone\nyxblockundo\n4,7\ndone\nyxnbest 1\n") == Points{"4,7"});
  CHECK(best_moves("yxblockreset\nyxnbest 2\n") == Points{"4,7", "8,7"});
}

TEST_CASE("yxshowforbid lists the judge's forbidden points", "[protocol]") {
  std::string conversation = "yxshowinfo\nINFO rule 2\n";
  Transcript expected;
  for (const std::vector<std::string>& row : test_data_rows("renju-fouls.txt")) {
    conversation += yxboard_of(row[0]) + "yxshowforbid\n";
    std::set<Cell> cells;
    for (std::size_t i = 1; i < row.size() && row[i] != "-"; ++i) {
      for (const Cell cell : parse_moves(row[i])) cells.insert(cell);
    }
    std::string points;
    for (const Cell cell : cells) {
      points += std::to_string(10000 + 100 * cell.x + cell.y).substr(1);
    }
    expected.insert(expected.end(), {"OK", "FORBID " + points + "."});
  }
  const Transcript replies = replies_to(conversation);
  REQUIRE(expected.size() == 800);
  CHECK(Transcript(replies.begin() + 2, replies.end()) == expected);
}

TEST_CASE("Rule 2 is renju only for Yixin-Board", "[protocol]") {
  const std::string question = "INFO rule 2\n" + yxboard_of("h8h9i7i9h10i6i11i12") + "yxshowforbid";
  CHECK(replies_to(question).back() == "FORBID .");
  CHECK(replies_to("yxshowinfo\n" + question).back() == "FORBID 0608.");
}

TEST_CASE("The first Yixin-Board sends two sides, and rows before columns", "[protocol]") {
  CHECK(replies_to("yxshowinfo\nSTART 20 10\nboard\ndone").back() == "5,10");
  CHECK(replies_to("START 20 10\nboard\ndone") == Transcript{"OK", "5,10"});
  CHECK(replies_to("START 15 15\nBEGIN") == Transcript{"OK", "7,7"});
  CHECK(replies_to("START 15 x").at(0).starts_with("ERROR"));
}

TEST_CASE("Yixin-Board's other commands do no harm", "[protocol]") {
  CHECK(replies_to("START 15\nyxquerydatabaseallt\n7,7\ndone\nyxblockpathreset\n"
                   "yxblockpath\n7,7\n8,8\ndone\nyxdraw\nBEGIN\ndone") ==
        Transcript{"OK", "UNKNOWN command 'yxblockpath'", "UNKNOWN command 'yxdraw'", "7,7",
                   "UNKNOWN command 'done'"});
  CHECK(replies_to("START 5\nBOARD\n0,0,1\nDONE\nyxblockundo\n9,9\ndone\nyxstop").size() == 2);
}

TEST_CASE("Yixin-Board is not left waiting for a move that does not exist", "[protocol]") {
  std::string block = "START 5\nyxblock\n";
  for (const Cell cell : Board(5, 5).cells_with(Stone::none)) block += format_point(cell) + "\n";
  const std::string request = GENERATE("board\ndone", "turn 1,1", "yxnbest 2", "yxbalanceone 0");
  const Transcript replies = replies_to("yxshowinfo\n" + block + "done\n" + request);
  CHECK(replies.end()[-2].starts_with("ERROR no legal move"));
  CHECK(replies.back() == "5,5");
  CHECK(replies_to(block + "done\n" + request).back().starts_with("ERROR no legal move"));
}

TEST_CASE("Reports as each kind of GUI reads them", "[protocol]") {
  const Report report{
      14, 23, 662000, Milliseconds(500), {{0, {{7, 7}, {2, 3}}}, {loss_in(8), {{1, 0}}}}};
  const Board board(15, 15);
  const std::string start = "MESSAGE depth 14-23 eval ";
  const std::string counts = " nodes 662000 nps 1324000 time 500 pv ";
  CHECK(message_lines(report, board, CellNames::usual) ==
        Transcript{start + "+0" + counts + "h8 c4", start + "-M8" + counts + "b1"});
  CHECK(message_lines(report, board, CellNames::yixin_board).at(0).ends_with("pv h8 d13"));

  CHECK(detail_lines(report, 0).empty());
  CHECK(detail_lines(report, 1) ==
        Transcript{
            "MESSAGE REALTIME REFRESH", "MESSAGE REALTIME POS 7,7", "MESSAGE REALTIME DONE 7,7",
            "MESSAGE REALTIME POS 1,0", "MESSAGE REALTIME DONE 1,0", "MESSAGE REALTIME LOSE 1,0",
            "MESSAGE REALTIME BEST 7,7", "MESSAGE REALTIME VAL 0", "MESSAGE REALTIME PV 7,7 2,3"});
  CHECK(detail_lines(report, 2) ==
        Transcript{"INFO PV 0", "INFO NUMPV 2", "INFO DEPTH 14", "INFO EVAL +0",
                   "INFO WINRATE 0.500", "INFO BESTLINE 7,7 2,3", "INFO PV DONE", "INFO PV 1",
                   "INFO NUMPV 2", "INFO DEPTH 14", "INFO EVAL -M8", "INFO WINRATE 0.000",
                   "INFO BESTLINE 1,0", "INFO PV DONE"});
}

}  // namespace fivefold
