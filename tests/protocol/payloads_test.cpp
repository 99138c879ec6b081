// What a user types into Yixin-Board stays text.
#include "helpers/catch.h"
#include "protocol/conversation.h"

namespace fivefold {
namespace {

constexpr const char* kNoDatabase = "MESSAGE Fivefold has no database: nothing was read or stored";

// As the GUI sends it.
std::string comment_command(std::string_view comment, const std::string& points = "7,7\n") {
  std::string text = "yxedittextdatabase \"";
  for (const char c : comment) text.append(c == '"' || c == '\\' ? "\\" : "") += c;
  return text + '"' + points + "done\n";
}

// The replies to the command alone. The engine must still be there to begin a game.
Transcript replies_amid_game(const std::string& command) {
  const Transcript replies = replies_to("START 15\n" + command + "BEGIN\n");
  REQUIRE(replies.size() >= 2);
  CHECK(replies.back() == "7,7");
  return {replies.begin() + 1, replies.end() - 1};
}

}  // namespace

TEST_CASE("A comment of several lines is text", "[protocol]") {
  const Transcript replies = replies_to(
      "yxshowinfo\nSTART 15\nyxedittextdatabase \"the\nend of a line\"7,7\ndone\nABOUT\n");
  REQUIRE(replies.size() == 5);
  CHECK(replies[3] == kNoDatabase);
  CHECK(replies[4].starts_with("name=\"Fivefold\""));

  CHECK(replies_amid_game("\xef\xbb\xbf YXEditTextDatabase  \"a\r\nEND\r\n\"\r\n1,1\r\nDONE\r\n") ==
        Transcript{kNoDatabase});
  CHECK(replies_to("yxedittextdatabase \"never closed\nABOUT\n") == Transcript{kNoDatabase});
}

TEST_CASE("No comment is ever taken for a command", "[protocol]") {
  const std::vector<std::string> pieces = {"\n",
                                           "\n",
                                           "\r\n",
                                           "\"",
                                           "\\",
                                           "end",
                                           "done",
                                           "BEGIN",
                                           "turn 1,1",
                                           "\x95\x5c",
                                           "yxstop",
                                           "board\n",
                                           "7,7 ",
                                           "yxsetdatabase",
                                           "yxedittextdatabase "};
  Random random(5);
  std::string typing;
  for (int i = 0; i < 500; ++i) {
    std::string comment;
    for (int n = random.below(12); n > 0; --n) {
      comment += pieces[random.below(static_cast<int>(pieces.size()))];
    }
    typing += comment_command(comment, i % 2 == 0 ? "" : "7,7\n8,8\n");
  }
  CHECK(replies_amid_game(typing) == Transcript{kNoDatabase});
}

TEST_CASE("The GUI's longest comment is taken, and a longer one gets one ERROR", "[protocol]") {
  std::string comment;
  while (comment.size() < 65'512) comment += "\nend";
  CHECK(replies_amid_game(comment_command(comment + "!!")) == Transcript{kNoDatabase});
  CHECK(replies_amid_game(comment_command(comment + comment)) ==
        Transcript{"ERROR line longer than 65536 bytes"});
}

TEST_CASE("The inbox sees a comment as one line", "[protocol]") {
  std::istringstream input("BEGIN\n" + comment_command("a\nyxstop\ninfo timeout_turn 0\n"));
  Inbox inbox(input);
  Transcript lines;
  while (const std::optional<InputLine> line = inbox.take()) lines.push_back(line->text);
  CHECK(lines == Transcript{"BEGIN", "yxedittextdatabase \"a\nyxstop\ninfo timeout_turn 0\n\"",
                            "7,7", "done"});
}

TEST_CASE("A file name is text", "[protocol]") {
  const std::string command =
      GENERATE("yxsetdatabase", "yxdbmerge", "yxdbsplit", "yxdbtopos", "yxdbtotxt", "yxdbtotxtall",
               "yxlibtodb", "yxtxttodb", "yxhashdump", "yxhashload");
  const std::string path = GENERATE("\nend games.db\n", "\r\nboard\r\n", "\n \n", " here.db\n");
  CAPTURE(command, path);
  CHECK(replies_amid_game(command + path).size() == 1);
}

TEST_CASE("Labels and lists are read whole", "[protocol]") {
  const std::string command = GENERATE(
      "yxeditlabeldatabase 7,7 end\n", "yxeditlabeldatabase 7,7 \n", "yxeditlabeldatabase \"a\n",
      "yxedittvddatabase 2 -1 40 0\n", "yxdeletedatabaseall wlinstep 3\n", "yxquerydatabasetext\n");
  const std::string points = GENERATE("done\n", "7,7\n8,8\ndone\n");
  CAPTURE(command, points);
  CHECK(replies_amid_game(command + points) == Transcript{kNoDatabase});
  CHECK(replies_amid_game("yxquerydatabaseall\n" + points).empty());
}

}  // namespace fivefold
