#include <set>

#include "game/notation.h"
#include "tools/fivefold/match/scripted_match.h"

namespace fivefold {
namespace {

// Without --openings, on a board that has stored ones.
class SuppliedMatch : public ScriptedMatch {
 public:
  SuppliedMatch() { uses_book = false; }

  CommandResult play_pair(const std::string& flags, const std::string& out = "out") const {
    // This board has few built-in openings, so a match soon needs further ones.
    return play({"name=A", "name=B seed=1"}, "--size 5 --move-limit 9 " + flags, out);
  }

  std::vector<std::string> openings(const std::string& out = "out") const {
    std::vector<std::string> list;
    for (const Json& game : games(out)) {
      std::vector<Cell> moves = parse_moves(game.at("moves").text());
      moves.resize(game.at("opening_length").integer());
      list.push_back(format_moves(moves));
    }
    return list;
  }

  void change_setting(const std::string& key, const Json& value) const {
    write("out/match.json", Json::parse(read("out/match.json")).set(key, value).dump());
  }
};

}  // namespace

TEST_CASE_METHOD(SuppliedMatch, "Further openings keep deterministic engines from repeating",
                 "[match][slow]") {
  const CommandResult result = play_pair("--games 130 --concurrency 3", "whole");
  CHECK_THAT(result.out, ContainsSubstring("50 openings and more as needed") &&
                             ContainsSubstring("from 65 pairs") && !ContainsSubstring("Repeats"));
  const std::vector<std::string> all = openings("whole");
  CHECK(std::set(all.begin(), all.end()).size() == 65);
  for (std::size_t i = 0; i < all.size(); i += 2) CHECK(all[i] == all.at(i + 1));

  play_pair("--games 105");
  resume_match(path("out"), {"--games=111"});
  play_pair("--games 130 --resume");
  CHECK(contents("out") == contents("whole"));

  play_pair("--games 130 --shard 1/2", "1");
  play_pair("--games 120 --shard 2/2", "2");
  run_command(run_match, {"--merge", path("2"), path("1"), "--out", path("both")});
  resume_match(path("both"));
  CHECK(contents("both") == contents("whole"));

  play_pair("--games 101 --seed 7", "seeded");
  CHECK(std::count(all.begin(), all.end(), openings("seeded").back()) == 0);
}

TEST_CASE_METHOD(SuppliedMatch, "A pair keeps its opening when the generator changes",
                 "[match][slow]") {
  play_pair("--games 101");
  change_setting("opening_seed", 5);
  resume_match(path("out"), {"--games=102"});
  CHECK(openings().at(101) == openings().at(100));
}

TEST_CASE_METHOD(SuppliedMatch, "A match of the first format goes on with its own openings",
                 "[match][slow]") {
  // No openings are stored for this board, so an earlier release has generated other ones.
  const std::string game = "--size 5x6 --rule caro ";
  play_pair(game + "--games 1");
  std::vector<Json> list = Json::parse(read("out/match.json")).at("openings").items();
  list.back() = "a1";
  change_setting("openings", Json::array_of(list));
  change_setting("format", 1);

  CHECK_THAT(play_pair(game + "--games 102 --resume").out, ContainsSubstring("Repeats"));
  CHECK(openings().at(99) == "a1");
  CHECK(openings().at(100) == openings().at(0));
  CHECK(Json::parse(read("out/match.json")).at("format").integer() == 1);
}

TEST_CASE_METHOD(ScriptedMatch, "Without openings, brains that know no BOARD can play", "[match]") {
  const std::string no_board = " on=BOARD do=crash";
  const CommandResult result =
      play({"name=A moves=a9b9c9d9e9" + no_board, "name=B moves=i1i3i5i7h2" + no_board},
           "--openings none --games 4 --log");
  CHECK(column("black reason") == "A five;B five;A five;B five;");
  CHECK(games().at(0).at("moves").text() == "a9i1b9i3c9i5d9i7e9");
  CHECK_THAT(read("out/logs/00001-engine1.log"), ContainsSubstring("> BEGIN\n"));
  CHECK_THAT(read("out/logs/00001-engine2.log"), ContainsSubstring("> TURN 0,8\n"));
  CHECK_THAT(result.out,
             ContainsSubstring("from the empty board") && ContainsSubstring("from 1 pair\n"));
  CHECK_THAT(resume_match(path("out"), {"--games=6"}).out, ContainsSubstring("6 wins"));
}

}  // namespace fivefold
