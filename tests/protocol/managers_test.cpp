// Conversations in the shape that each real manager gives them.
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "protocol/conversation.h"

namespace fivefold {
namespace {

Settings node_limited() {
  Settings settings;
  settings.options.max_node = 2000;
  return settings;
}

std::string board_block(const Game& game, const std::string& end) {
  std::string block = "BOARD" + end;
  std::size_t age = game.moves().size();
  for (const Cell cell : game.moves()) {
    block += format_point(cell) + (age-- % 2 == 0 ? ",1" : ",2") + end;
  }
  return block + "DONE" + end;
}

// Sends the first request, then answers each move as line-score would, until the game is over.
// The referee throws on any move that is not legal.
void play_out(LiveBrain& brain, Game& game, std::string request, const std::string& end) {
  const std::unique_ptr<Player> opponent = make_line_score_player();
  for (;;) {
    game.play_all({parse_point(brain.ask("INFO time_left 170000" + end + request))});
    REQUIRE_THAT(brain.remarks.at(0), ContainsSubstring("MESSAGE depth "));
    if (game.is_over()) return;
    const Cell reply = opponent->choose(situation_of(game), {}, false, {}).best.at(0).moves.at(0);
    game.play_all({reply});
    if (game.is_over()) return;
    request = "TURN " + format_point(reply) + end;
  }
}

// Only "move now" or END can stop this search.
constexpr std::string_view kEndlessSearch =
    "INFO timeout_turn 2000000\nINFO show_detail 1\nBOARD\n7,7,1\n8,8,2\nDONE\n";

}  // namespace

TEST_CASE("GomocupJudge: settings without waiting for OK, then BOARD", "[protocol]") {
  const Rule rule = GENERATE(from_range(kRules));
  Game game(rule, 15, 15);
  game.play_all(parse_moves(rule == Rule::freestyle ? "" : "h8i9g10i7"));
  LiveBrain brain(node_limited());
  CHECK(brain.ask("START 15\r\nINFO timeout_turn 30000\r\nINFO timeout_match 180000\r\n"
                  "INFO max_memory 0\r\nINFO game_type 3\r\nINFO rule " +
                  std::to_string(rule_number(rule)) + "\r\nINFO folder C:/match/1\r\n") == "OK");
  play_out(brain, game, board_block(game, "\r\n"), "\r\n");
}

TEST_CASE("Piskvork: a rectangle, undo, and a new game by RESTART", "[protocol]") {
  const std::string settings =
      "INFO max_memory 1048576000\r\nINFO timeout_match 180000\r\nINFO timeout_turn 30000\r\n"
      "INFO game_type 0\r\nINFO rule 0\r\nINFO time_left 179837\r\nINFO folder C:\\ProgramData\r\n";
  LiveBrain brain(node_limited());
  CHECK(brain.ask("RECTSTART 18,11\r\n") == "OK");
  const std::string reply = brain.ask(settings + "TURN 16,9\r\n");
  CHECK(brain.ask("TAKEBACK " + reply + "\r\n") == "OK");
  CHECK(brain.ask("TAKEBACK 16,9\r\n") == "OK");

  Game first(Rule::freestyle, 18, 11);
  first.play({1, 1});
  play_out(brain, first, "TURN 1,1\r\n", "\r\n");
  CHECK(brain.ask("RESTART\r\n") == "OK");
  Game second(Rule::freestyle, 18, 11);
  play_out(brain, second, settings + "BEGIN\r\n", "\r\n");
}

TEST_CASE("Piskvork: dead stones of a continuous game belong to no run", "[protocol]") {
  LiveBrain brain(node_limited());
  CHECK(brain.ask("START 20\r\nINFO rule 2\r\n") == "OK");
  // Our four is walled in by dead stones, so the opponent's has to be blocked.
  CHECK(brain.ask("BOARD\r\n0,0,3\r\n1,0,1\r\n2,0,1\r\n3,0,1\r\n4,0,1\r\n5,0,3\r\n"
                  "0,9,3\r\n1,9,2\r\n2,9,2\r\n3,9,2\r\n4,9,2\r\nDONE\r\n") == "5,9");
}

TEST_CASE("c-gomoku-cli: one process, and the same game after each START", "[protocol]") {
  LiveBrain brain;
  CHECK(brain.ask("ABOUT\n").starts_with("name="));
  std::vector<Game> games(2, Game(Rule::renju, 15, 15));
  for (Game& game : games) {
    CHECK(brain.ask("START 15\n") == "OK");
    brain.tell("INFO rule 4\nINFO timeout_match 0\nINFO max_node 1500\nINFO max_memory 33554432\n");
    play_out(brain, game, "BEGIN\n", "\n");
  }
  CHECK(games[0].moves() == games[1].moves());
}

TEST_CASE("qpiskvork: ABOUT after START, and bare LF inside a block", "[protocol]") {
  const Transcript replies =
      replies_to("START 15\r\nABOUT\r\nINFO rule 5\r\nBOARD\n7,7,2\nDONE\r\nEND\r\n");
  REQUIRE(replies.size() == 3);
  CHECK(replies[1].starts_with("name="));
  CHECK(replies[2] == "7,6");
}

TEST_CASE("GomocupJudge: Swap2 between two brains, then ordinary play", "[protocol]") {
  LiveBrain opener(node_limited());
  LiveBrain chooser(node_limited());
  Game game(Rule::standard, 15, 15);
  const auto offer = [&](LiveBrain& brain) {
    std::string block = "SWAP2BOARD\r\n";
    for (const Cell cell : game.moves()) block += format_point(cell) + "\r\n";
    const std::string answer = brain.ask(block + "DONE\r\n");
    if (answer == "SWAP") return std::size_t{0};
    const std::vector<std::string_view> points = split(answer, ' ');
    for (const std::string_view point : points) game.play_all({parse_point(point)});
    return points.size();
  };
  CHECK(opener.ask("START 15\r\nINFO rule 1\r\n") == "OK");
  CHECK(chooser.ask("START 15\r\nINFO rule 1\r\n") == "OK");
  CHECK(offer(opener) == 3);
  CHECK(offer(chooser) <= 2);
  if (game.moves().size() == 5) CHECK(offer(opener) <= 1);
  play_out(chooser, game, board_block(game, "\r\n"), "\r\n");

  CHECK(chooser.ask("SWAP2BOARD\n7,7\n0,0\n7,8\n14,14\n8,8\nDONE\n") == "SWAP");
  CHECK_NOTHROW(parse_point(chooser.ask("SWAP2BOARD\n0,0\n7,7\n14,14\n7,8\n0,14\nDONE\n")));
}

TEST_CASE("A running search gives way to move now and to END", "[protocol]") {
  const std::string interruption =
      GENERATE("INFO timeout_turn 0\r\n", "INFO timeout-turn 0\n", "YXSTOP\n", "END\n");
  LiveBrain brain;
  CHECK(brain.ask("START 15\n") == "OK");
  brain.tell(std::string(kEndlessSearch));
  CHECK(brain.next_line() == "MESSAGE REALTIME REFRESH");
  CHECK_NOTHROW(parse_point(brain.ask(interruption)));

  // The next search is not cut short by the same line.
  const std::string next = brain.ask(
      "INFO timeout_turn 2000000\nINFO show_detail 0\n"
      "INFO max_depth 6\nTURN 0,0\n");
  if (interruption == "END\n") {
    CHECK(next.empty());
  } else {
    CHECK_THAT(brain.remarks.back(), ContainsSubstring("MESSAGE depth 6-"));
  }
}

TEST_CASE("Pondering prints nothing and gives way to the next command", "[protocol]") {
  LiveBrain brain;
  CHECK(brain.ask("START 15\nINFO pondering 1\nINFO timeout_turn 0\n") == "OK");
  CHECK(brain.ask("BEGIN\n") == "7,7");
  brain.tell("INFO show_detail 3\nINFO max_memory 33554432\nINFO thread_num 2\n");
  std::this_thread::sleep_for(Milliseconds(20));
  CHECK(brain.ask("yxshowforbid\n") == "FORBID .");
  CHECK(brain.remarks.empty());
  CHECK_NOTHROW(parse_point(brain.ask("TURN 8,8\n")));
}

TEST_CASE("Requests piped in before END are all answered", "[protocol]") {
  std::string text = "START 15\n";
  for (int i = 0; i < 10; ++i) text += kEndlessSearch;
  const Transcript replies = replies_to(text + "END\n", {});
  CHECK(std::count_if(replies.begin(), replies.end(),
                      [](const std::string& line) { return is_digit(line[0]); }) == 10);
}

TEST_CASE("A win is announced with its distance, even in an instant move", "[protocol]") {
  const Transcript replies = replies_to(
      "START 15\nINFO timeout_turn 0\nBOARD\n0,0,2\n0,2,2\n0,4,2\n6,7,1\n7,7,1\n8,7,1\nDONE\n", {});
  CHECK_THAT(replies.at(replies.size() - 2),
             Catch::Matchers::Matches(
                 R"(MESSAGE depth \d+-\d+ eval \+M3 nodes \d+ nps \d+ time \d+ pv [fj]8( \w+)*)"));
}

}  // namespace fivefold
