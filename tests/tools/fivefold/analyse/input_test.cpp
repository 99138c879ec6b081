#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "support/json.h"
#include "support/text_file.h"
#include "tools/fivefold/analyse/command.h"

namespace fivefold {
namespace {

CommandResult quick_analysis(Arguments arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), {"--nodes", "1000", "--hash-mb", "1"});
  return run_command(run_analyse, arguments, input);
}

Json quick_json(Arguments arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), "--json");
  const CommandResult result = quick_analysis(arguments, input);
  INFO(result.err);
  REQUIRE(result.status == 0);
  return Json::parse(result.out);
}

std::string position_sample(const std::string& name) {
  return to_string(test_data("positions/" + name));
}

}  // namespace

TEST_CASE("Moves come as an operand, in a file or on standard input", "[analyse]") {
  for (const char* name : {"numbered-moves.txt", "link.txt"}) {
    const std::string text = read_file(position_sample(name), 1000);
    for (const Json& json :
         {quick_json({text}), quick_json({position_sample(name)}), quick_json({"-"}, text)}) {
      CHECK(json.at("moves").text() == "h8i9j10g7");
    }
  }
  CHECK(quick_json({"1.", "g5", "m8", "2.", "h10", "white", "3.", "--", "k9"}).at("moves").text() ==
        "g5m8h10k9");
}

TEST_CASE("A refusal shows what was not understood, and the flag that helps", "[analyse]") {
  const std::vector<std::pair<Arguments, std::string>> cases = {
      {{"1. h8 i9 2. jj g7"}, "neither a file nor moves: expected a move such as h8 at 'jj g7'"},
      {{"-"}, "standard input: it is empty"},
      {{position_sample("diagram-order.txt"), "--rule", "renju"}, "--black, --white and --to-move"},
      {{to_string(test_data("psq/piskvork-continuous20.psq"))}, "continuous game"},
      {{"(;AB[aa:ac][ae:af]PL[B];B[ad];W[oo])"}, "--rule sets another"},
      {{"t20"}, "--size sets another"},
      {{"--black", "a1a2"}, "add --to-move"},
      {{"--black", "a1", "h8"}, "leave out 'h8'"},
      {{"--black", "a1", "--white", "a1", "--rows", "bottom"}, "stone a1 is on an occupied cell"},
      {{"a2a2", "--rows", "bottom"}, "move 2 (a2)"},
      {{"a2", "--move", "a2", "--rows", "bottom"}, "a2 is taken"},
      {{"h8i9", "--from", "3"}, "--from: 3 is beyond"}};
  for (const auto& [arguments, cause] : cases) {
    const CommandResult result = quick_analysis(arguments);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring(cause));
  }
}

TEST_CASE("A warning goes to standard error and into the JSON", "[analyse]") {
  const CommandResult result = quick_analysis({position_sample("go-game.sgf"), "--json"});
  CHECK_THAT(result.err, ContainsSubstring("warning: GM[1]"));
  CHECK(Json::parse(result.out).at("warnings").items().size() == 2);
}

TEST_CASE("A collection says how many games it has", "[analyse]") {
  const CommandResult result = quick_analysis({"-", "--game", "2"}, "(;RU[0])(;RU[0];B[aa])(;)");
  CHECK(result.err ==
        "warning: this is game 2 of 3; --game N picks another, and --game all reviews them all\n");
}

TEST_CASE("A board that we printed is read back with its rule and its side to move", "[analyse]") {
  const std::string rows = GENERATE("top", "bottom");
  const std::string printed =
      quick_analysis({"--black", "f8,g8,h6,h7", "--white", "a1", "--to-move", "black", "--rule",
                      "renju", "--size", "12x9", "--rows", rows, "--heat-map"})
          .out;
  const Json json = quick_json({"-", "--rows", rows}, printed);
  CHECK(json.at("rule").text() + json.at("width").dump() + json.at("height").dump() == "renju129");
  CHECK(json.at("set_up").at("black").text() == (rows == "top" ? "h6h7f8g8" : "f8g8h7h6"));
  CHECK(json.at("set_up").at("to_move").text() == "black");
}

TEST_CASE("A review goes through a pass, and up to a foul or a recorded end", "[analyse]") {
  const auto review = [](const std::string& name) {
    return quick_json({to_string(test_data("cases/" + name)), "--review"});
  };
  const Json passed = review("pass-in-line.sgf");
  std::string numbers;
  for (const Json& move : passed.at("review").items()) numbers += move.at("number").dump();
  CHECK(numbers == "12356");
  CHECK(passed.at("moves").text() == "h8h7i7passg9j6");

  const Json fouled = review("lost-by-foul.sgf");
  CHECK(fouled.at("ending").text() == "Black loses by the forbidden move h10");
  CHECK(fouled.at("review").items().at(8).at("win_chance").number() == 0);
  CHECK(review("lost-on-time.sgf").at("ending").text() == "White wins on time after 6 moves");
}

TEST_CASE("A diagram takes any numbers of stones, and either side to move", "[analyse]") {
  const Json json = quick_json({"--white", "a1 a2", "--to-move", "white", "--white", "a3,a4"});
  CHECK(json.at("set_up").dump() ==
        Json::parse(R"({"black":"","white":"a1a2a3a4","to_move":"white"})").dump());
  CHECK(json.at("lines").items().at(0).at("move").text() == "a5");
  CHECK_THAT(quick_analysis({"--black", "h8"}).out, ContainsSubstring("1 stone, White to move"));
}

TEST_CASE("With rows from the bottom a file keeps its picture, and names change", "[analyse]") {
  const std::string game = "(;SZ[9:7];B[aa];W[ig];B[ba];W[ie];B[ca];W[ic];B[da];W[gg])";
  const Json json = quick_json({"-", "--rows", "bottom", "--heat-map"}, game);
  CHECK(json.at("moves").text() == "a7i1b7i3c7i5d7g1");
  CHECK(json.at("lines").items().at(0).at("line").items().at(0).text() == "e7");
  CHECK(json.at("heat_map").items().at(0).at("cell").text() ==
        Notation(RowOrigin::bottom, 7)
            .name(parse_moves(quick_json({"-", "--heat-map"}, game)
                                  .at("heat_map")
                                  .items()
                                  .at(0)
                                  .at("cell")
                                  .text())[0]));
  const std::string text = quick_analysis({"-", "--rows=bottom", "--exclude", "e7"}, game).out;
  CHECK_THAT(text, ContainsSubstring("\n 7  X  X  X  X  -  . "));
  CHECK_THAT(quick_analysis({"a1", "--rows", "bottom"}).out, ContainsSubstring("\n 1 (X)"));
}

TEST_CASE("A review starts at --from, and follows the set-up's colours and the rows", "[analyse]") {
  // White has three in a row, lets the win go with move 3, and is blocked.
  const std::string game = "(;AW[cb][db][eb]AB[oo]PL[W];W[fb];B[gb];W[ao];B[bb])";
  const Json json = quick_json({"-", "--from", "3", "--rows", "bottom"}, game);
  CHECK(json.at("from").integer() == 3);
  CHECK(json.at("rows").text() == "bottom");
  REQUIRE(json.at("review").items().size() == 2);
  const Json& move = json.at("review").items()[0];
  CHECK(move.at("number").integer() == 3);
  CHECK(move.at("colour").text() == "white");
  CHECK(move.at("move").text() == "a1");
  CHECK_THAT(move.at("comment").text(), ContainsSubstring("missed win: b14"));
  const std::string text = quick_analysis({"-", "--from", "3"}, game).out;
  CHECK_THAT(text, ContainsSubstring("missed: 3. White a15, instead of b2"));
  CHECK_THAT(text, !ContainsSubstring("2. Black"));
}

}  // namespace fivefold
