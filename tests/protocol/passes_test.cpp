// Renju lets a player pass, and some managers say so or just list the stones.
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "protocol/conversation.h"
#include "records/game_tree.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

std::string recorded_conversation(const std::string& name) {
  return read_text_file(test_data("conversations/" + name), 1 << 20);
}

// Whether 6,7, which is Black's double three, is listed as a move.
bool may_play_double_three(const std::string& stones) {
  const Transcript replies = replies_to(
      "START 15\nINFO rule 4\nINFO max_depth 1\nyxboard\n" + stones + "DONE\nyxsearchdefend\n", {});
  return std::any_of(replies.begin(), replies.end(), [](const std::string& reply) {
    return reply.find(" pv g8") != std::string::npos;
  });
}

}  // namespace

TEST_CASE("Under renju the first stone is Black's, even after a pass", "[protocol]") {
  const std::string move = replies_to(recorded_conversation("black-after-pass.txt"), {}).back();
  CHECK(is_digit(move[0]));
  CHECK(move != "6,7");

  const std::string passed = "7,7,1\n0,0,2\n8,7,1\n0,14,2\n6,8,1\n14,0,2\n6,9,1\n";
  CHECK_FALSE(may_play_double_three(passed));
  CHECK_FALSE(may_play_double_three(passed + "-1,-1,2\n"));
  CHECK(may_play_double_three("14,14,2\n" + passed + "14,12,2\n"));
  // Stones that are sorted by their owner still count by their number.
  CHECK(may_play_double_three(
      "7,7,1\n8,7,1\n6,8,1\n6,9,1\n0,0,2\n0,14,2\n14,0,2\n14,14,2\n14,12,2\n"));
}

TEST_CASE("A pass is answered with a move, and can be taken back", "[protocol]") {
  const Transcript replies = replies_to(recorded_conversation("pass-as-move.txt"));
  REQUIRE(replies.size() == 3);
  CHECK(is_digit(replies[2][0]));
  CHECK(replies[2] != replies[1]);

  GameState state(15, 15);
  state.play({7, 7});
  state.play_or_pass(kPass);
  state.play({8, 8});
  CHECK(state.board().count(Stone::black) == 2);
  CHECK(state.situation(Rule::renju).moves == std::vector<Cell>{{8, 8}});
  state.take_back({8, 8});
  CHECK(state.to_move() == Colour::black);
  const bool names_the_pass = GENERATE(false, true);
  if (names_the_pass) state.take_back(kPass);
  state.take_back({7, 7});
  CHECK(state.to_move() == Colour::black);
}

TEST_CASE("PLAY repeats a pass, as it does any point", "[protocol]") {
  CHECK(replies_to("START 15\nPLAY -1,-1\nPLAY 7,7\n") == Transcript{"OK", "-1,-1", "7,7"});
}

}  // namespace fivefold
