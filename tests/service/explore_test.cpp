#include "helpers/boards.h"
#include "helpers/catch.h"
#include "service/files.h"
#include "service/service.h"
#include "support/text_file.h"

namespace fivefold {

TEST_CASE("The explorer keeps its games between calls, each once", "[service]") {
  Service service({.hash_mb = 1});
  const auto explored = [&](const std::string& keys) {
    return service.call("explore", Json::parse(R"({"moves":"h8","distinct":true)" + keys + "}"));
  };
  const std::string list = R"(,"games":[{"moves":"h8i9","winner":"white","black":"Ann"},
      {"moves":"h8h9","winner":"draw"}, {"moves":"h8h9","rule":"renju"}])";
  CHECK(explored(list).at("added_games").integer() == 3);
  const Json more = explored(R"x(,"text":"(;PB[Ann]RE[W+R];B[hh];W[gg])(;RE[B+R];B[hh];W[ig])")x");
  CHECK(more.at("added_games").integer() == 1);
  CHECK(more.at("total_games").integer() == 3);
  CHECK(more.at("reached").dump() == R"({"games":3,"black_wins":1,"draws":1,"white_wins":1})");
  REQUIRE(more.at("lines").items().size() == 2);
  CHECK_THAT(more.at("lines").items()[0].dump(),
             ContainsSubstring(R"("games":2,"black_wins":1,"draws":0,"white_wins":1)"));

  CHECK_THROWS(explored(R"(,"clear":true,"games":[{"moves":"a1"},{"moves":"a1a1"}])"));
  CHECK(explored("").at("total_games").integer() == 3);
  CHECK(explored(R"(,"clear":true)").at("lines").items().empty());
}

TEST_CASE("A listed game has the request's rule, size and rows, or else its own", "[service]") {
  const Json answer = Service({.hash_mb = 1}).call("explore", Json::parse(R"({
      "rule":"renju","width":9,"height":11,"rows":"bottom","moves":"b2",
      "games":[{"moves":"b2c4"}, {"moves":"b10c8d1","rows":"top"},
               {"moves":"b2c5","rule":"caro"}, {"moves":"b2c6","width":9}]})"));
  CHECK(answer.at("added_games").integer() == 4);
  CHECK(answer.at("total_games").integer() == 2);
  REQUIRE(answer.at("lines").items().size() == 1);
  CHECK_THAT(answer.at("lines").items()[0].dump(), ContainsSubstring(R"("c4","games":2)"));
}

TEST_CASE("The explorer takes the games of a book", "[service]") {
  const std::string book = read_file(test_data("book-2.book"), 1 << 20);
  const Json answer =
      Service({.hash_mb = 1}).call("explore", Json::object().set("base64", base64_of(book)));
  CHECK(answer.at("reached").dump() == R"({"games":3,"black_wins":1,"draws":1,"white_wins":1})");
}

TEST_CASE("A diagram numbers its line, and keeps a user's text as text", "[service]") {
  const auto drawn = [](const std::string& keys) {
    return Service({.hash_mb = 1})
        .call("diagram", Json::parse(R"({"width":5,"moves":"a1b1")" + keys + "}"))
        .text();
  };
  const auto on_first_row = [](int x, const std::string& ink, const std::string& text) {
    return ContainsSubstring("<text x=\"" + std::to_string(60 + 40 * x) +
                             R"(" y="35" font-size="21" fill=")" + ink + "\">" + text + "<");
  };
  CHECK_THAT(drawn(""), on_first_row(0, "#fff", "1") && on_first_row(1, "#000", "2"));
  CHECK_THAT(drawn(R"(,"line":"c1")"),
             on_first_row(2, "#fff", "1") && !on_first_row(1, "#000", "2"));
  CHECK_THAT(drawn(R"(,"line":"pass c1","from":2)"), on_first_row(2, "#000", "4") &&
                                                         !on_first_row(0, "#fff", "1") &&
                                                         ContainsSubstring(">3: pass<"));
  CHECK_THAT(drawn(R"(,"rows":"bottom","labels":[{"cell":"e5","text":"<"}])"),
             on_first_row(4, "#000", "&lt;"));
  CHECK_THAT(drawn(R"(,"caption":"<b>\u0001&\uffff")"),
             ContainsSubstring(">&lt;b&gt; &amp;\ufffd</text>"));
}

TEST_CASE("The levels are the sums of the measured steps", "[service]") {
  const Json answer = Service({.hash_mb = 1}).call("levels", Json::object());
  const std::vector<Json>& levels = answer.at("levels").items();
  REQUIRE(levels.size() > 1);
  for (std::size_t i = 1; i < levels.size(); ++i) {
    CHECK(levels[i].at("strength").integer() == levels[i - 1].at("strength").integer() + 10);
    CHECK(levels[i].at("elo").integer() ==
          levels[i - 1].at("elo").integer() + levels[i].at("step").integer());
  }
}

}  // namespace fivefold
