#include "game/notation.h"
#include "records/game_record.h"
#include "tools/fivefold/match/options.h"
#include "tools/fivefold/match/scripted_match.h"
#include "tools/fivefold/match/summary.h"

namespace fivefold {

TEST_CASE_METHOD(ScriptedMatch, "A round robin ranks all, and a gauntlet tests the first",
                 "[match]") {
  const std::vector<std::string> scripts = {"name=A seed=1", "name=B skill=1",
                                            "name=C on=TURN do=crash"};
  const CommandResult result = play(scripts, "--games 3 --concurrency 3");
  CHECK(column("black white") == "A B;B A;A C;C A;B C;C B;A B;A C;B C;");
  CHECK_THAT(
      result.out,
      ContainsSubstring(
          "   Engine   Elo   Score  Won  Drawn  Lost  Forfeited         1         2         3\n"
          "1  B       +169  100.0%    6      0     0          0         .  +3 =0 -0  +3 =0 -0\n"
          "2  A       -169   50.0%    3      0     3          0  +0 =0 -3         .  +3 =0 -0\n"
          "3  C          -    0.0%    0      0     6          6  +0 =0 -3  +0 =0 -3         .\n"));
  play(scripts, "--gauntlet", "gauntlet");
  CHECK(column("black white", "gauntlet") == "A B;B A;A C;C A;");
}

TEST_CASE_METHOD(ScriptedMatch, "Forfeits count in the result but not in the Elo", "[match]") {
  const CommandResult result =
      play({"name=A", "name=B skill=1 on=BOARD nth=3 do=crash"}, "--games 4");
  CHECK(column("reason") == "five;five;crash;five;");
  CHECK_THAT(result.out, ContainsSubstring("1 win, 0 draws, 3 losses") &&
                             ContainsSubstring("Played out:   0 wins, 0 draws, 3 losses") &&
                             ContainsSubstring("Pairs:        1 0 0 0 0"));
}

TEST_CASE_METHOD(ScriptedMatch, "The sequential test stops at the pair that decides it",
                 "[match]") {
  // Each won pair adds ln(2 * 0.640) = 0.247, and twelve are the first to pass ln(19) = 2.944.
  const std::vector<std::string> scripts = {"moves=a9b9c9d9e9", "moves=i1i3i5i7h2"};
  const CommandResult result = play(scripts, "--sprt --elo1 100 --games 1000");
  CHECK(games().size() == 24);
  CHECK_THAT(result.out,
             ContainsSubstring("H1 accepted: LLR 2.96") && ContainsSubstring("14 games repeat"));
  CHECK(run_command(run_match, {"--resume", "--out", path("out")}).status == 0);
  CHECK(games().size() == 24);
  CHECK_THAT(play({scripts[1], scripts[0]}, "--sprt --elo1 100 --games 1000", "worse").out,
             ContainsSubstring("H0 accepted"));
}

TEST_CASE_METHOD(ScriptedMatch, "Every format holds the same games, and names stay text",
                 "[match]") {
  const std::string name = "</script>]\\\"{{games}}\xc3\xa9";
  play({"skill=1", "on=BOARD also=1 do='MESSAGE <!--<script>'"}, "--name '" + name + "'");
  const Json game = games().at(1);
  CHECK(game.at("black").text() == name);
  for (const GameRecord& record : {read_game_file(to_path(path("out/games/00002.psq"))).at(0),
                                   read_game_file(to_path(path("out/games.sgf"))).at(1)}) {
    CHECK(format_moves(record.cells()) == game.at("moves").text());
    CHECK(record.black == name);
    CHECK(record.white == "scripted-engine");
  }
  CHECK_THAT(read("out/results.pgn"),
             ContainsSubstring("[Round \"2\"]\n[White \"scripted-engine\"]\n"
                               "[Black \"</script>]/'{{games}}\xc3\xa9\"]\n[Result \"1-0\"]\n"));
  const std::string report = read("out/report.html");
  CHECK_THAT(report, ContainsSubstring("\\u003c/script>]") && !ContainsSubstring("</script>]"));
  CHECK_THAT(report, ContainsSubstring("\\u003c!--") && !ContainsSubstring("<!--"));
  CHECK_THAT(report, ContainsSubstring("\"five\":[[") && ContainsSubstring("class BoardView"));
}

TEST_CASE_METHOD(ScriptedMatch, "Engines with one name are told apart", "[match]") {
  play({"name=X", "name=X", "'name=X #1'"}, "--games 1");
  CHECK(column("black white") == "X #2 X #3;X #2 X #1;X #3 X #1;");
}

TEST_CASE_METHOD(ScriptedMatch, "An engine's path may hold spaces and accents", "[match]") {
  const auto engine = to_path(FIVEFOLD_SCRIPTED_ENGINE);
  const std::string copy = path("pbrain-l'\xc3\xa9l\xc3\xa8ve 2") + to_string(engine.extension());
  std::filesystem::copy_file(engine, to_path(copy));
  play({"name=A"}, '"' + copy + '"');
  CHECK(column("white") == "l'\xc3\xa9l\xc3\xa8ve 2;A;");
}

TEST_CASE_METHOD(ScriptedMatch, "On a terminal the progress line is rewritten in place",
                 "[match]") {
  std::stringstream text;
  Console console{text, text, text, true};
  run_match(arguments({"", "seed=1"}, ""), console);
  CHECK_THAT(text.str(), ContainsSubstring("\r\x1b[K") && ContainsSubstring("/2 games  +"));
  CHECK_THAT(play({"", "seed=1"}, "", "plain").out,
             ContainsSubstring(" left\n") && !ContainsSubstring("\r"));
}

TEST_CASE("Without flags there is a clock and built-in openings, which a seed shuffles",
          "[match]") {
  const auto settings = [](const std::string& flags) {
    return parse_match_options(split_command("a b " + flags)).settings;
  };
  CHECK(describe_limits(settings("").engines[0].limits) == "1000 ms a move");
  CHECK(describe_limits(settings("--turn-ms 0").engines[0].limits) == "0 ms a move");
  CHECK(describe_limits(settings("--match-ms 9").engines[0].limits) == "9 ms a move, 9 ms a game");
  CHECK(describe_limits(settings("--depth 4").engines[0].limits) == "60000 ms a move, depth 4");
  const auto plain = settings("").openings;
  const auto shuffled = settings("--seed 1").openings;
  CHECK(plain != shuffled);
  CHECK(std::is_permutation(plain.begin(), plain.end(), shuffled.begin(), shuffled.end()));
}

TEST_CASE_METHOD(ScriptedMatch, "Wrong usage is refused before any game", "[match]") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"--size 33", "from 5 to 32"},
      {"--rule chess", "unknown rule"},
      {"--shard 3/2", "from 1 to 2"},
      {"--shard 3", "such as 1/4"},
      {"--info 'a=1\nEND'", "on one line"},
      {"--increment-ms 5", "needs --match-ms"},
      {"--engine-dir nowhere", "no folder"},
      {"--elo1 3", "need --sprt"},
      {"--sprt --elo0 10", "less than"},
      {"--sprt --shard 1/2", "cannot be split"},
      {"third --sprt", "exactly two"},
      {"--games 2 --swap2", "three stones"},
      {"--openings '" + write("bad", "a1\nz1\n") + "'", "bad:2: move 1 (z1) is off the 9x9 board"}};
  for (const auto& [flags, cause] : cases) {
    const CommandResult result = play({"", ""}, flags);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, ContainsSubstring(cause));
  }
  CHECK_THAT(play({""}).err, ContainsSubstring("2 to 64 engines"));
  CHECK_THAT(play({}, "--name x").err, ContainsSubstring("must follow the engine"));
  CHECK_FALSE(has("out"));
}

}  // namespace fivefold
