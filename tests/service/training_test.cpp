#include "helpers/catch.h"
#include "service/position.h"
#include "service/service.h"
#include "service/threats.h"

namespace fivefold {
namespace {

// Black wins by the four-three at k8, and White has a closed three on the first row.
constexpr const char* kFourThreePuzzle = "h8g8i8a1j8b1k9c1k10o15";

Json about_puzzle(const char* call, const char* moves, const char* tried = nullptr) {
  Json request = Json::object().set("moves", moves).set("by", "fours").set("nodes", 2000);
  if (tried != nullptr) request.set("move", tried);
  return Service({.hash_mb = 8}).call(call, request);
}

}  // namespace

TEST_CASE("A pupil's move that wins is accepted, and defended against", "[service]") {
  const Json right = about_puzzle("judge", kFourThreePuzzle, "k8");
  CHECK(right.at("answer").text() == "win");
  CHECK(right.at("reply").text() == "l8");

  // It is no four, but it wins all the same.
  const Json other = about_puzzle("judge", "h8a1i8o1j9a15j10o15", "j8");
  CHECK(other.at("answer").text() == "win");
  CHECK(other.at("win").at("by").text() == "threats");

  const Json five = about_puzzle("judge", "h8g8i8a1j8o1k8a15", "l8");
  CHECK(five.at("text").text() == "This wins.");
  CHECK(five.at("reply").is_null());
}

TEST_CASE("A pupil is told why a move fails", "[service]") {
  const Json wasted = Service({}).call("judge", Json::parse(R"({"width": 6, "height": 5,
      "moves": "b1a1c1c3d1d3", "move": "e1", "by": "fours", "nodes": 2000})"));
  CHECK(wasted.at("answer").text() == "no-win");
  CHECK(wasted.at("text").text() == "White answers at f1, and Black has no win by fours left.");

  const Json slow = about_puzzle("judge", "h8g8i8g9j8g10k9o1k10o15", "a1");
  CHECK(slow.at("answer").text() == "no-win");
  CHECK_THAT(slow.at("text").text(), ContainsSubstring("This leaves White the open four at g"));

  CHECK_THROWS_WITH(about_puzzle("judge", kFourThreePuzzle, "h8"), "move: h8 is taken");
  CHECK_THROWS_WITH(about_puzzle("judge", kFourThreePuzzle), "move: expected one move");
}

TEST_CASE("A hint says what to look for, and keeps the move apart", "[service]") {
  const Json hint = about_puzzle("hint", kFourThreePuzzle);
  CHECK(hint.at("text").text() == "Look for a four-three.");
  CHECK(hint.at("move").text() == "k8");
  CHECK(about_puzzle("hint", "h8h7").at("move").is_null());
}

TEST_CASE("A threat comes with the moves that stop it", "[service]") {
  const Json three = about_puzzle("threats", "h8a1i8o1j8");
  CHECK(three.at("threat").at("theme").text() == "open-four");
  CHECK(three.at("defences").dump() == R"(["g8","k8"])");
  CHECK(three.at("undecided_defences").items().empty());

  const Json calm = about_puzzle("threats", "h8h7");
  CHECK(calm.at("threat").is_null());
  CHECK(calm.at("threat_answer").text() == "no-win");
  CHECK(calm.at("defences").items().empty());
}

TEST_CASE("A four that only puts a threat off is named as such", "[service]") {
  CHECK_THAT(about_puzzle("threats", "h8b2i8b3j8g8o15b4").at("text").text(),
             ContainsSubstring("fours that only put it off: k8 l8\n"));
  // Here the four at b5 also blocks the three.
  CHECK_THAT(about_puzzle("threats", "c5b2d5b3e5f5o15b4").at("text").text(),
             ContainsSubstring("defences: b1 b5 b6\n") && !ContainsSubstring("put it off"));
}

TEST_CASE("A move that the limit left open is not called a defence", "[service]") {
  // Stopped from the start, it has time only for what is plain at a glance.
  Workbench workbench({.hash_mb = 1});
  const std::atomic<bool> stop = true;
  const LoadedGame loaded = position_of(Json::object().set("moves", "h8a1i8o1j8"));
  const ThreatReport report(loaded, WinKind::any, {.nodes = 1, .stop = &stop}, workbench);
  CHECK(report.defences().empty());
  CHECK_THAT(loaded.notation.names(report.undecided(), " "), ContainsSubstring("g8"));
  CHECK_THAT(report.text(), ContainsSubstring("\nundecided: ") && !ContainsSubstring("defences:") &&
                                !ContainsSubstring("No move stops it"));
}

}  // namespace fivefold
