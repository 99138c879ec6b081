#include "tools/fivefold/match/adjudication.h"

#include "tools/fivefold/match/scripted_match.h"

namespace fivefold {
namespace {

std::string scoring(const std::string& name, const std::string& score) {
  return "name=" + name + " seed=" + std::to_string(name[0]) + " say='MESSAGE depth 3-5 eval " +
         score + "'";
}

}  // namespace

TEST_CASE("Scores are read from Fivefold's messages and Rapfi's", "[match]") {
  CHECK(score_in_message("MESSAGE depth 14-23 eval +35 nodes 662000 nps 1512000 time 438 pv h8") ==
        35);
  CHECK(score_in_message("MESSAGE depth 0-0 eval -M8 nodes 0") == -kWin);
  CHECK(score_in_message(
            "MESSAGE Speed 1210K | Depth 17-29 | Eval -612 | Node 605K | Time 500ms") == -612);
  CHECK(score_in_message("MESSAGE Depth 2-4 | Eval +M* | Time 0ms | H8") == kWin);
  CHECK(score_in_message("MESSAGE depth 9-12 multipv 1 ev 7 n 9K n/ms 900 tm 10 pv H8") == 7);
  CHECK(score_in_message("MESSAGE Speed: 527 | Depth: 7-14 | Eval: -42 | Node: 52K") == -42);
  for (const char* line :
       {"MESSAGE Bestline H8 I9", "MESSAGE depth 9-12 multipv 2 ev 7 n 9K",
        "MESSAGE [Pondering] Depth 9-12 | Eval 7", "MESSAGE Depth 1-1 | Eval VAL_NONE",
        "MESSAGE eval 900", "MESSAGE depth 3 eval", ""}) {
    CHECK_FALSE(score_in_message(line));
  }
}

TEST_CASE("A verdict needs an unbroken run of agreeing scores", "[match]") {
  Adjudicator adjudicator;
  int stones = 0;
  const auto add = [&](int plies, std::optional<Score> for_black) {
    for (int i = 0; i < plies; ++i) {
      CHECK_FALSE(adjudicator.verdict());
      ++stones;
      adjudicator.add(stones, for_black && stones % 2 == 0 ? -*for_black : for_black);
    }
  };
  add(3, 600);
  add(1, 599);
  add(3, kWin);
  add(1, std::nullopt);
  SECTION("a win") {
    add(4, -600);
    CHECK(adjudicator.verdict() == Outcome::white_won);
  }
  SECTION("a draw, but not early") {
    add(92, 30);
    CHECK(adjudicator.verdict() == Outcome::draw);
  }
  SECTION("a draw after a break") {
    add(91, 0);
    add(1, std::nullopt);
    add(30, -30);
    CHECK(adjudicator.verdict() == Outcome::draw);
  }
}

TEST_CASE_METHOD(ScriptedMatch, "Only games on which both engines agree are adjudicated",
                 "[match]") {
  const CommandResult result = play({scoring("A", "+M9"), scoring("B", "-700")}, "--adjudicate");
  CHECK(column("winner reason") == "black adjudicated;white adjudicated;");
  CHECK(games().at(0).at("ms").items().size() == 5);
  CHECK_THAT(result.out, ContainsSubstring("from 1 pair") && ContainsSubstring("2 of 2 games"));
  resume_match(path("out"), {"--games=3"});
  CHECK(games().at(2).at("reason").text() == "adjudicated");

  play({scoring("A", "+M9"), scoring("B", "+700")}, "--adjudicate --move-limit 8", "proud");
  play({scoring("A", "+M9"), "name=B"}, "--adjudicate --move-limit 8", "mute");
  play({scoring("A", "+M9"), scoring("B", "-700")}, "--move-limit 8", "plain");
  for (const char* out : {"proud", "mute", "plain"})
    CHECK(column("reason", out) == "move-limit;move-limit;");

  const std::string trial =
      run_command(run_match, {"--try-adjudication", path("plain"), path("mute"), path("out")}).out;
  CHECK_THAT(trial, ContainsSubstring("to the end:  4\n") &&
                        ContainsSubstring("left out:    3\n") &&
                        ContainsSubstring("early:   2 (50.0%)") &&
                        ContainsSubstring("result:      2 (50.0%)"));
}

}  // namespace fivefold
