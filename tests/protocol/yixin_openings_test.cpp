#include <set>

#include "helpers/catch.h"
#include "protocol/conversation.h"

namespace fivefold {
namespace {

// The replies after OK, each without `lead`.
Transcript opening_replies(const std::string& commands, const std::string& lead,
                           PlayerKind player = PlayerKind::search) {
  Settings settings;
  settings.options.player = player;
  settings.options.max_node = 2000;
  settings.options.hash_size = 1024;
  Transcript replies = replies_to("START 15\n" + commands, settings);
  replies.erase(replies.begin());
  for (std::string& reply : replies) {
    if (reply.starts_with(lead)) reply.erase(0, lead.size());
  }
  return replies;
}

Transcript soosorv_replies(const std::string& step, PlayerKind player = PlayerKind::search) {
  return opening_replies("INFO rule 4\nyxsoosorvstep" + step, "MESSAGE SOOSORV ", player);
}

Cell stone_in(const std::string& reply, std::string_view name) {
  const std::vector<std::string_view> words = split_words(reply);
  REQUIRE(words.at(0) == name);
  return {static_cast<int>(integer_in_range(words.at(1), 0, 14)),
          static_cast<int>(integer_in_range(words.at(2), 0, 14))};
}

int steps_from_centre(Cell cell) {
  return std::max(std::abs(cell.x - 7), std::abs(cell.y - 7));
}

}  // namespace

TEST_CASE("Yixin-Board's Swap2 steps are answered", "[protocol]") {
  const auto replies = [](const std::string& text) {
    return opening_replies(text, "MESSAGE SWAP2 ");
  };
  // The last game's stones are still there when the GUI asks for a new opening.
  const Transcript opening = replies("yxboard\n7,7,2\ndone\nyxswap2step1\n");
  REQUIRE(opening.size() == 3);
  CHECK(std::set{stone_in(opening[0], "MOVE1"), stone_in(opening[1], "MOVE2"),
                 stone_in(opening[2], "MOVE3")}
            .size() == 3);

  CHECK(replies("yxboard\n7,7,2\n0,0,1\n8,8,2\ndone\nyxswap2step2\n") == Transcript{"SWAP1 YES"});
  CHECK(replies("yxboard\n0,0,2\n7,7,1\n0,14,2\ndone\nyxswap2step2\n") == Transcript{"SWAP1 NO"});
  CHECK(replies("yxboard\n7,7,2\n0,0,1\n8,8,2\n0,14,1\n8,7,2\ndone\nyxswap2step3\n") ==
        Transcript{"SWAP2 YES"});
  CHECK(replies("yxboard\n0,0,2\n7,7,1\n0,14,2\n8,8,1\n14,0,2\ndone\nyxswap2step3\n") ==
        Transcript{"SWAP2 NO"});
  CHECK(replies("yxswap2step3\n") == Transcript{"ERROR this step needs 5 stones, not 0"});
}

TEST_CASE("Two stones added in Swap2 stay on the engine's board", "[protocol]") {
  // A classic player finds every position even.
  const Transcript replies =
      opening_replies("yxboard\n7,7,2\n7,8,1\n3,3,2\ndone\nyxswap2step2\nyxswap2step3\n",
                      "MESSAGE SWAP2 ", PlayerKind::line_score);
  REQUIRE(replies.size() == 3);
  CHECK(stone_in(replies[0], "MOVE4") != stone_in(replies[1], "MOVE5"));
  CHECK(replies[2] == "SWAP2 NO");
}

TEST_CASE("Soosorv's stones are legal, whoever plays", "[protocol]") {
  const PlayerKind player = GENERATE(PlayerKind::search, PlayerKind::line_score);
  const Transcript opening = soosorv_replies("1\n", player);
  REQUIRE(opening.size() == 3);
  CHECK(stone_in(opening[0], "MOVE1") == Cell{7, 7});
  CHECK(steps_from_centre(stone_in(opening[1], "MOVE2")) == 1);
  CHECK(steps_from_centre(stone_in(opening[2], "MOVE3")) <= 2);
  CHECK(stone_in(opening[2], "MOVE3") != stone_in(opening[1], "MOVE2"));

  const Transcript fourth = soosorv_replies("3\n7,7\n7,8\n7,9\ndone\n", player);
  REQUIRE(fourth.size() == 1);
  CHECK_FALSE(std::set<Cell>{{7, 7}, {7, 8}, {7, 9}}.contains(stone_in(fourth[0], "MOVE4")));
  CHECK_NOTHROW(integer_in_range(split_words(fourth[0]).at(3), 1, 8));

  // These four stones are their own mirror image.
  const Transcript fifths = soosorv_replies("5 8\n7,7\n7,8\n7,9\n7,6\ndone\n", player);
  REQUIRE(fifths.size() == 10);
  CHECK(fifths.front() == "MOVE5 REFRESH");
  CHECK(fifths.back() == "MOVE5 DONE");
  std::set<Cell> folded = {{0, 6}, {0, 7}, {0, 8}, {0, 9}};
  for (int i = 1; i <= 8; ++i) {
    const Cell cell = stone_in(fifths[i], "MOVE5");
    CHECK(folded.insert({std::abs(cell.x - 7), cell.y}).second);
  }
}

TEST_CASE("Soosorv's choices take the better side", "[protocol]") {
  CHECK(soosorv_replies("2\n7,7\n0,0\n8,8\ndone\n") == Transcript{"SWAP1 YES"});
  // White is far ahead, but whoever places its fourth stone loses it in the second swap.
  CHECK(soosorv_replies("2\n0,0\n7,7\n0,14\ndone\n") == Transcript{"SWAP1 YES"});
  CHECK(soosorv_replies("4 2\n7,7\n0,0\n8,8\n0,14\ndone\n") == Transcript{"SWAP2 NO"});
  CHECK(soosorv_replies("4 2\n0,0\n7,7\n0,14\n8,8\ndone\n") == Transcript{"SWAP2 YES"});
  CHECK(soosorv_replies("6\n7,7\n7,8\n8,8\n6,6\n8,6\n0,14\n8,7\ndone\n") ==
        Transcript{"MOVE5C 0 14"});
}

TEST_CASE("A bad Soosorv step is read whole and gets one ERROR", "[protocol]") {
  const std::string step =
      GENERATE("2\n7,7\n", "4 9\n7,7\n7,8\n8,8\n6,6\n", "5\n7,7\n7,8\n8,8\n6,6\n", "6\n",
               "6\n7,7\n7,8\n8,8\n6,6\n7,7\n", "3\n7,7\n7,8\n20,20\n");
  const Transcript replies = soosorv_replies(step + "done\n");
  REQUIRE(replies.size() == 1);
  CHECK(replies[0].starts_with("ERROR "));
}

TEST_CASE("An opening decision leaves the blocked points as they were", "[protocol]") {
  CHECK(replies_to("START 15\nyxblock\n7,7\ndone\nyxsoosorvstep1\nRESTART\nBEGIN").back() == "7,6");
}

}  // namespace fivefold
