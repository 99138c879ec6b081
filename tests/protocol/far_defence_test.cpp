#include "helpers/catch.h"
#include "helpers/forced_games.h"
#include "protocol/conversation.h"

namespace fivefold {

TEST_CASE("The brain plays a defence far from every stone", "[protocol]") {
  std::string text = "START 15\nINFO timeout_turn 600000\nINFO max_node 30000\nBOARD\n";
  bool is_own = false;
  for (const Cell cell : parse_moves(kFarDefenceMoves)) {
    text += std::to_string(cell.x) + ',' + std::to_string(cell.y) + (is_own ? ",1\n" : ",2\n");
    is_own = !is_own;
  }
  LiveBrain brain;
  REQUIRE(brain.ask(text) == "OK");
  CHECK(brain.ask("DONE\n") == "7,7");
}

}  // namespace fivefold
