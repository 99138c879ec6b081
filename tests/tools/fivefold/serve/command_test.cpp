#include "tools/fivefold/serve/command.h"

#include <thread>

#include "helpers/catch.h"
#include "helpers/commands.h"
#include "service/message.h"
#include "support/text.h"
#include "tools/fivefold/analyse/command.h"
#include "tools/fivefold/solve/command.h"

namespace fivefold {
namespace {

std::vector<Json> served(const std::string& requests) {
  const CommandResult result = run_command(run_serve, {"--hash-mb", "4"}, requests);
  REQUIRE(result.status == 0);
  std::vector<Json> replies;
  for (const std::string_view line : split(result.out, '\n')) {
    if (!line.empty()) replies.push_back(Json::parse(line));
  }
  return replies;
}

std::string without_time(Json answer) {
  return answer.set("time_ms", 0).dump();
}

void check_same_answer(decltype(Command::run) command, const std::string& words,
                       const std::string& keys) {
  CAPTURE(words);
  Arguments arguments = {"--json", "--hash-mb", "4", "--nodes", "3000"};
  for (const std::string_view word : split_words(words)) arguments.emplace_back(word);
  const Json reply = served(R"({"nodes":3000,)" + keys + "}").at(0);
  CAPTURE(reply.dump());
  CHECK(without_time(reply.at("answer")) ==
        without_time(Json::parse(run_command(command, arguments).out)));
}

}  // namespace

TEST_CASE("The service and --json give the same answers", "[serve]") {
  const auto analyses = [](const std::string& words, const std::string& keys) {
    check_same_answer(run_analyse, words, R"("call":"analyse",)" + keys);
  };
  analyses("h8i9", R"("moves":"h8i9")");
  analyses("h8i9 --rule renju --size 19 --rows bottom --lines 2 --exclude h9 --heat-map --distinct",
           R"("moves":"h8i9","rule":"renju","width":19,"rows":"bottom","lines":2,"exclude":"h9",)"
           R"("heat_map":true,"distinct":true)");
  analyses("--black h8,i8 --white a1 --to-move black --move j8,g8",
           R"("set_up":{"black":"h8i8","white":"a1","to_move":"black"},"move":"j8g8")");
  analyses("h8i9 --balance --stones 2", R"("moves":"h8i9","balance":2)");
  analyses("h8i9j8i8 --opening-rule yamaguchi --fifths 3",
           R"("moves":"h8i9j8i8","opening_rule":"yamaguchi","fifths":3)");
  check_same_answer(run_analyse, "h8a1i8a3j8a5o1 --from 3",
                    R"("call":"review","moves":"h8a1i8a3j8a5o1","from":3)");
  check_same_answer(run_solve, "h8a1i8o1j9a15j10o15",
                    R"("call":"solve","moves":"h8a1i8o1j9a15j10o15")");
  check_same_answer(run_solve, "h8a1i8o1j8a15 --shortest --all --exclude g8",
                    R"("call":"solve","moves":"h8a1i8o1j8a15","shortest":true,"all":true,)"
                    R"("exclude":"g8")");
  check_same_answer(run_analyse, "h8a1i8o1j8 --threats --by fours",
                    R"("call":"analyse","moves":"h8a1i8o1j8","threats":true,"by":"fours")");
  check_same_answer(run_solve, "h8h7 --by fours", R"("call":"solve","moves":"h8h7","by":"fours")");
}

TEST_CASE("A bad request gets an error that names its key, and the next an answer", "[serve]") {
  const auto [keys, cause] = GENERATE(table<std::string, std::string>({
      {R"("moves":"h8")", "call: it is missing"},
      {R"("call":"think")", "call: 'think' is none of describe"},
      {R"("call":"move","node":5)", "'node' is no key of move"},
      {R"("call":"move","nodes":"5")", "nodes: expected a number"},
      {R"("call":"move","time_ms":-1)", "time_ms: "},
      {R"("call":"move","progress":1)", "progress: "},
      {R"("call":"move","moves":["h8"])", "moves: expected a string"},
      {R"("call":"move","moves":"h8h8")", "moves: "},
      {R"("call":"move","moves":"a1b1a2b2a3b3a4b4a5")", "moves: the game is over"},
      {R"("call":"heat","rule":"go")", "rule: "},
      {R"("call":"heat","rows":"left")", "rows: "},
      {R"("call":"heat","set_up":{"black":"h8"})", "set_up: to_move: it is missing"},
      {R"("call":"analyse","moves":"h8","move":"h8")", "move: h8 is taken"},
      {R"("call":"analyse","opening_rule":"x")", "opening_rule: "},
      {R"("call":"review","moves":"h8","time_ms":0)", "time_ms: "},
      {R"("call":"solve","by":"luck")", "by: "},
      {R"("call":"explore","games":[{"winner":"me"}])", "games: winner: "},
      {R"("call":"explore","games":[{"mvoes":"h8"}])", "games: 'mvoes' is no key of a game"},
      {R"("call":"puzzles","games":[{"set_up":{"Black":"h8"}}])", "games: set_up: 'Black'"},
      {R"("call":"explore","text":"fivefold book x")", "text: the book's header"},
      {R"("call":"diagram","moves":"h8","line":"h8")", "line: "},
      {R"("call":"diagram","labels":[{"cell":"z1","text":"A"}])", "labels: cell: z1 is off"},
      {R"("call":"diagram","labels":[{"cell":"a1","text":"ABCDE"}])", "labels: text: "},
      {R"("call":"diagram","marks":[{"cell":"a1","shape":"star"}])", "marks: shape: "},
      {R"("call":"defend","proof":"x")", "proof: "},
      {R"("call":"opening","opening_rule":"rif","choices":[{}])", "choices: choice: "},
      {R"("call":"read")", "text: it is missing"},
      {R"("call":"read","base64":"a?")", "base64: "},
      {R"("call":"read","text":"hello")", "text: expected a move"},
      {R"("call":"read","base64":"")", "base64: it is empty"},
      {R"("call":"read","text":"","name":"a.sgf")", "a.sgf: it is empty"},
      {R"("call":"write")", "tree: it is missing"},
      {R"("call":"write","trees":[])", "trees: "},
      {R"("call":"analyse","offers":"h8")", "opening_rule: "},
      {R"("call":"heat","set_up":{"blacks":"h8","to_move":"white"})", "set_up: 'blacks'"},
  }));
  const std::vector<Json> replies = served(R"({"id":"a",)" + keys + "}\n{\"call\":\"describe\"}");
  CHECK(replies.at(0).at("id").text() == "a");
  CHECK_THAT(replies[0].at("error").text(), Catch::Matchers::StartsWith(cause));
  CHECK(replies.at(1).at("answer").at("to_move").text() == "black");
}

TEST_CASE("Lines that are no requests get an error each, and blank ones nothing", "[serve]") {
  const std::string too_long(kMaxMessageBytes + 5, '[');
  const std::vector<Json> replies =
      served("\xef\xbb\xbf{\"call\":\"read\",\"base64\":\"aDggaTk=\"}" +
             ("\r\n\r\n[1]\n{\"id\":\n\xff\n" + too_long + "\n"));
  REQUIRE(replies.size() == 5);
  CHECK(replies[0].at("answer").at("moves").text() == "h8i9");
  for (std::size_t i = 1; i < replies.size(); ++i) CHECK(replies[i].find("error") != nullptr);
  CHECK_THAT(replies[4].at("error").text(), ContainsSubstring("at most 24 MB"));
}

TEST_CASE("An id is repeated exactly, or refused", "[serve]") {
  const auto reply = [](const std::string& id) {
    return served(R"({"call":"stop","id":)" + id + "}").at(0).dump();
  };
  for (const std::string id : {"9007199254740991", "-1.5", R"("1234567890123456789")", "[1]"}) {
    CHECK(reply(id) == R"({"id":)" + id + R"(,"answer":null})");
  }
  for (const std::string id : {"9007199254740993", "1234567890123456789", "1798765432.123456"}) {
    CHECK(reply(id).starts_with(R"({"id":null,"error":"id: )"));
  }
}

TEST_CASE("Keys that are null or have a plain default may be left to the service", "[serve]") {
  const Json reply = served(R"({"call":"opening","opening_rule":"rif","other":null})").at(0);
  CHECK(reply.at("answer").at("duty").at("stones").integer() == 3);
}

TEST_CASE("An answer can be given back as a position", "[serve]") {
  Json answer = served(R"({"call":"describe","moves":"h8","rule":"caro"})").at(0).at("answer");
  const Json reply = served(answer.set("call", "move").set("depth", 1).dump()).at(0);
  CHECK(reply.at("answer").at("rule").text() == "caro");
}

TEST_CASE("The answer of an opening holds its whole position", "[serve]") {
  const std::string request = R"({"call":"opening","opening_rule":"rif","rows":"bottom",)"
                              R"("choices":[{"choice":"add-stones","moves":["h8h9i9"]}]})";
  Json opening = served(request).at(0).at("answer");
  const Json answer = served(opening.set("call", "describe").dump()).at(0).at("answer");
  CHECK(answer.at("rule").text() == "renju");
  CHECK(answer.at("rows").text() == "bottom");
  CHECK(answer.at("moves").text() == "h8h9i9");
  const Json again = served(opening.set("call", "opening").set("opening_rule", "rif").dump()).at(0);
  CHECK(again.at("answer").at("moves").text() == "h8h9i9");
}

TEST_CASE("The hash table lasts from one request to the next", "[serve]") {
  const std::string request = "{\"call\":\"analyse\",\"moves\":\"h8h9j11\",\"depth\":8}\n";
  const std::vector<Json> replies = served(request + request);
  CHECK(replies.at(1).at("answer").at("nodes").integer() <
        replies[0].at("answer").at("nodes").integer());
}

TEST_CASE("Progress comes before the answer, if it is asked for", "[serve]") {
  const std::vector<Json> replies =
      served(R"({"id":7,"call":"analyse","moves":"h8h9j11","depth":2,"progress":true})");
  REQUIRE(replies.size() == 3);
  CHECK(replies[0].at("id").integer() == 7);
  CHECK(replies[1].at("progress").at("depth").integer() == 2);
}

TEST_CASE("A stop ends every earlier request and no later one", "[serve]") {
  std::string requests;
  for (const std::string call :
       {R"("analyse")", R"("move")", R"("solve","by":"any")", R"("review")"}) {
    requests += R"({"moves":"h8h9j11","time_ms":9000000,"call":)" + call + "}\n";
  }
  const std::vector<Json> replies = served(requests + R"({"call":"bench","depth":40}
      {"call":"stop"}
      {"call":"analyse","moves":"h8h9j11","depth":7}
      {"call":"analyse","moves":"h8h9j11","time_ms":0})");
  REQUIRE(replies.size() == 8);
  CHECK(replies[0].at("answer").at("lines").items().size() == 3);
  CHECK(replies[1].at("answer").at("lines").items().size() == 1);
  CHECK(replies[2].at("answer").at("answer").text() == "unknown");
  CHECK(replies[3].at("error").text() == "stopped");
  CHECK(replies[4].at("error").text() == "stopped");
  CHECK(replies[5].at("answer").is_null());
  CHECK(replies[6].at("answer").at("depth").integer() == 7);
  CHECK(replies[7].find("answer") != nullptr);  // the end of input has stopped it
}

TEST_CASE("Another thread stops a call, and the service is as good as before", "[serve]") {
  Service service({.hash_mb = 4});
  std::atomic<bool> stop = false;
  const auto progress = [&](const Json& json) {
    if (json.at("depth").integer() == 6) std::thread([&] { stop = true; }).join();
  };
  Json request = Json::object().set("moves", "h8h9j11").set("time_ms", 0);
  CHECK(service.call("analyse", request, stop, progress).at("depth").integer() < 9);
  CHECK(service.call("analyse", request.set("depth", 9)).at("depth").integer() == 9);
}

TEST_CASE("A search's answer is a position, but its figures never pass for limits", "[serve]") {
  const std::string call = GENERATE("move", "analyse", "solve");
  Json answer = served(R"({"moves":"h8i9","nodes":50,"call":")" + call + "\"}").at(0).at("answer");
  CHECK_THAT(served(answer.set("call", "move").dump()).at(0).at("error").text(),
             ContainsSubstring("would pass for limits"));
  const Json described = served(answer.set("call", "describe").dump()).at(0);
  CHECK(described.at("answer").at("moves").text() == "h8i9");
}

TEST_CASE("The explorer's answer does not pass for that of a search", "[serve]") {
  Json answer = served(R"({"call":"explore","moves":"h8i9"})").at(0).at("answer");
  const Json reply = served(answer.set("call", "move").set("nodes", 50).dump()).at(0);
  CHECK(reply.at("answer").at("moves").text() == "h8i9");
}

TEST_CASE("A review keeps a result that the board does not show", "[serve]") {
  const auto winner = [](const std::string& keys) {
    return served(R"({"call":"review","nodes":50,)" + keys + "}").at(0).at("answer").at("winner");
  };
  CHECK(winner(R"("moves":"h8i9")").is_null());
  CHECK(winner(R"("moves":"h8i9","winner":"white")").text() == "white");
  CHECK(winner(R"("moves":"h8i9","winner":"draw")").text() == "draw");
  CHECK(winner(R"("moves":"a1a2b1b2c1c2d1d2e1","winner":"white")").text() == "black");
}

}  // namespace fivefold
