#include "helpers/catch.h"
#include "protocol/conversation.h"
#include "support/version.h"

namespace fivefold {
namespace {

// Black has a1 to d1 and White f8 to i8 with e8 closed, so the mover's reply shows whose they are.
std::string two_fours(char top, char middle) {
  std::string lines = "4,7,3\n14,14,3\n";
  for (int i = 0; i < 4; ++i) lines += std::to_string(5 + i) + ",7," + middle + "\n";
  for (int i = 0; i < 4; ++i) lines += std::to_string(i) + ",0," + top + "\n";
  return "BOARD\n" + lines + "DONE\n";
}

// A 5x5 board of dead stones, but for the first cells of the top row.
std::string dead_board_with_room(int empty_cells) {
  std::string lines;
  for (int i = empty_cells; i < 25; ++i) lines += format_point({i % 5, i / 5}) + ",3\n";
  return "BOARD\n" + lines + "DONE\n";
}

}  // namespace

TEST_CASE("Commands come in any case, with any line ends", "[protocol]") {
  const Transcript expected = {"OK", "7,6"};
  CHECK(replies_to("START 15\r\nTURN 7,7\r\nEND\r\nBEGIN\r\n") == expected);
  CHECK(replies_to("\xef\xbb\xbfstart 15\r\r\n\n  Turn\t7 , 7 ") == expected);
  CHECK(replies_to("start 15\rboard\r\r7,7,2\rdone\r") == expected);
  CHECK(replies_to("about") ==
        Transcript{"name=\"Fivefold\", version=\"" + std::string(version()) + "\""});
}

TEST_CASE("Each Gomocup command does its part", "[protocol]") {
  CHECK(replies_to("RECTSTART 18,11\nBEGIN\nRESTART\nBOARD\nDONE\nSTART 32\nBEGIN") ==
        Transcript{"OK", "9,5", "OK", "9,5", "OK", "16,16"});
  CHECK(replies_to("START 15\nTURN 7,7\nTAKEBACK 7,6\nTAKEBACK 7,7\nBEGIN") ==
        Transcript{"OK", "7,6", "OK", "OK", "7,7"});
  CHECK(replies_to("START 15\nPLAY 3,3\nTURN 3,3") ==
        Transcript{"OK", "3,3", "ERROR cell 3,3 is occupied"});
  CHECK(replies_to("START 15\n" + two_fours('1', '2') + two_fours('2', '1')) ==
        Transcript{"OK", "4,0", "9,7"});
}

TEST_CASE("A bad command gets one ERROR and changes nothing", "[protocol]") {
  const auto [command, error] = GENERATE(table<std::string, std::string>({
      {"TURN 7,6", "cell 7,6 is occupied"},
      {"TURN 39,6", "cell 39,6 is off the 15x15 board"},
      {"TURN -1,6", "cell -1,6 is off the 15x15 board"},
      {"TURN 4294967297,6", "'4294967297' is out of range"},
      {"TURN 7 7", "expected numbers x,y, not '7 7'"},
      {"TURN 1,2,3", "expected numbers x,y, not '1,2,3'"},
      {"TAKEBACK 0,0", "cell 0,0 is empty"},
      {"BEGIN", "the board is not empty: send RESTART before BEGIN"},
      {"START abc", "expected a number for the board size, not 'abc'"},
      {"START 33", "board sides must be from 5 to 32; 15 and 20 are usual"},
      {"RECTSTART 15", "expected width,height, not '15'"},
      {"BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "cell 1,1 is given twice"},
      {"BOARD\n1,1,4\nnonsense\nDONE", "the third field must be 1, 2 or 3 in '1,1,4'"},
      {"BOARD\n1,15,1\nDONE", "cell 1,15 is off the 15x15 board"},
      {"SWAP2BOARD\n1,1\n2,2\nDONE", "Swap2 needs 0, 3 or 5 stones, not 2"},
      {"yxnbest none", "expected a number of moves from 1 up, not 'none'"},
      {"yxblock\n6,6\n20,1\ndone", "cell 20,1 is off the 15x15 board"},
      {"TURN 1," + std::string(kMaxLineBytes, '0'), "line longer than 65536 bytes"},
  }));
  Transcript expected = replies_to("START 15\nTURN 7,7\nTURN 8,8\n");
  expected.insert(expected.begin() + 2, "ERROR " + error);
  CHECK(replies_to("START 15\nTURN 7,7\n" + command + "\nTURN 8,8\n") == expected);
}

TEST_CASE("Requests before START, unknown ones and unfinished ones", "[protocol]") {
  CHECK(replies_to("BEGIN\nTURN 1,1\nBOARD\n1,1,1\nDONE\nRESTART\nTAKEBACK 1,1") ==
        Transcript(5, "ERROR no board yet: send START first"));
  CHECK(replies_to("hello\x01 you\n1,1") ==
        Transcript{"UNKNOWN command 'hello? you'", "UNKNOWN command '1,1'"});
  CHECK(replies_to("START 15\nBOARD\n1,1,1\nEND\nDONE") ==
        Transcript{"OK", "ERROR the block ends without DONE"});

  std::string flood = "START 15\nBOARD\n";
  for (int i = 0; i < 50000; ++i) flood += "1,1,1\n";
  CHECK(replies_to(flood + "DONE\nBEGIN") ==
        Transcript{"OK", "ERROR more stones than any board holds", "7,7"});
}

TEST_CASE("With no legal move the position stays as it was", "[protocol]") {
  const std::string full = "ERROR no legal move: the board is full";
  CHECK(replies_to("START 5\n" + dead_board_with_room(0) + "BEGIN") ==
        Transcript{"OK", full, "2,2"});
  CHECK(replies_to("START 5\n" + dead_board_with_room(2) + "TURN 0,0\nPLAY 0,0") ==
        Transcript{"OK", "1,0", full, "0,0"});
}

TEST_CASE("INFO gets no reply, and its faults wait for a move request", "[protocol]") {
  CHECK(replies_to("INFO\nINFO folder C:\\my games\nINFO evaluate 1,1\nINFO thread_num x\n"
                   "START 15\nBEGIN\nRESTART\nBEGIN") ==
        Transcript{"OK", "MESSAGE INFO thread_num ignored: 'x' is not a whole number", "7,7", "OK",
                   "7,7"});

  const Transcript replies = replies_to("START 15\nINFO rule 12\nTURN 7,7\nINFO rule 1\nTURN 7,7");
  REQUIRE(replies.size() == 3);
  CHECK_THAT(replies[1], ContainsSubstring("ERROR unknown rule '12'"));
  CHECK(replies[2] == "7,6");
}

TEST_CASE("Settings apply whenever they come, and outlive START", "[protocol]") {
  const std::string six =
      "0,0,1\n1,0,1\n2,0,1\n3,0,1\n5,0,1\n0,8,2\n0,9,2\n0,10,2\n0,11,2\n0,7,3\n";
  CHECK(replies_to("INFO rule 1\nSTART 15\nBOARD\n" + six + "DONE\nBOARD\nINFO rule 0\n" + six +
                   "DONE") == Transcript{"OK", "0,12", "4,0"});
  CHECK(replies_to("START 15\nTURN 0,0\nINFO player ray-weight\nSTART 15\nTURN 0,0") ==
        Transcript{"OK", "4,4", "OK", "3,3"});
}

TEST_CASE("A closed output ends the session", "[protocol]") {
  std::istringstream input("START 15\nBEGIN\n");
  std::ostream output(nullptr);
  Inbox inbox(input);
  CHECK_THROWS_WITH(Session(inbox, output, classic_settings(), 1).run(), "the output is closed");
}

TEST_CASE("More commands than are read ahead all get their replies", "[protocol]") {
  std::string text = "START 5\n";
  for (int i = 0; i < 100; ++i) text += "RESTART " + std::string(50'000, 'x') + "\n";
  CHECK(replies_to(text) == Transcript(101, "OK"));
}

TEST_CASE("A complaint is one short line, whatever the file name in it", "[protocol]") {
  const Transcript replies =
      replies_to("START 15\nINFO weights a\x01" + std::string(20'000, 'x') + "\nBEGIN");
  REQUIRE(replies.size() == 3);
  CHECK(replies[1].starts_with("MESSAGE INFO weights ignored: a xxx"));
  CHECK(replies[1].size() < 1100);
}

TEST_CASE("A failure of the reading thread reaches the session", "[protocol]") {
  struct Exhausted : std::streambuf {
    int underflow() override { throw std::bad_alloc(); }
  } bytes;
  std::istream input(&bytes);
  CHECK_THROWS_AS(Inbox(input).take(), std::bad_alloc);
}

}  // namespace fivefold
