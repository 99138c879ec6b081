#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/commands.h"
#include "helpers/programs.h"
#include "helpers/scratch.h"
#include "helpers/trees.h"
#include "records/line.h"
#include "records/properties.h"
#include "service/annotation.h"
#include "service/service.h"
#include "tools/fivefold/analyse/command.h"
#include "tools/fivefold/analyse/review_store.h"

namespace fivefold {
namespace {

// Black has an open four to make with move 7, plays o15 instead, and lets White win.
constexpr const char* kThrownMoves =
    ";B[hh];W[cc];B[ih];W[cd];B[jh];W[ce];B[oo]C[mine];W[cf];B[cg];W[cb])";

std::string thrown_game(const std::string& black, const std::string& white) {
  return "(;RU[0]XX[kept]PB[" + black + "]PW[" + white + "]" + kThrownMoves;
}

// Ann loses one game and wins one, and has no part in a third.
std::string write_season(const Scratch& scratch) {
  std::filesystem::create_directory(to_path(scratch.path("games")));
  scratch.write("games/1.sgf", thrown_game("Ann", "<i>Bo") + thrown_game("Cy", "Di"));
  scratch.write("games/3.sgf", thrown_game("Bo", "ANN"));
  return scratch.path("games");
}

CommandResult review_many(Arguments arguments) {
  arguments.insert(arguments.end(), {"--nodes", "1000", "--hash-mb", "4", "--json"});
  return run_command(run_analyse, arguments);
}

}  // namespace

TEST_CASE("A folder is summed up for one player, and a damaged file costs no other", "[analyse]") {
  const Scratch scratch;
  const std::string folder = write_season(scratch);
  scratch.write("games/2.sgf", "(;B[h");
  const CommandResult result =
      review_many({folder, "--player", "ann", "--html", scratch.path("report.html")});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, ContainsSubstring("2.sgf: ") && ContainsSubstring("2/2 Bo against ANN"));
  const Json json = Json::parse(result.out);
  CHECK_THAT(json.at("errors").dump(), ContainsSubstring("2.sgf: "));
  REQUIRE(json.at("games").items().size() == 2);

  double lost = 0;
  for (const Json& game : json.at("games").items()) {
    const char* const colour = game.at("black").text() == "Ann" ? "black" : "white";
    for (const Json& move : game.at("review").items()) {
      CHECK(move.at("colour").text() == colour);
      lost += move.at("best").at("win_chance").number() - move.at("win_chance").number();
    }
  }
  const Json& summary = json.at("summary");
  CHECK(summary.at("moves").integer() == 10);
  CHECK(summary.at("chance_lost_per_move").number() == Approx(lost / 10).margin(0.0001));
  CHECK(summary.at("black").dump().starts_with(R"({"games":1,"wins":0,"draws":0,"losses":1)"));
  CHECK(summary.at("white").dump().starts_with(R"({"games":1,"wins":1,"draws":0,"losses":0)"));
  CHECK(summary.at("worst").items().at(0).at("move").text() == "o15");
  CHECK_THAT(summary.at("themes").dump(), ContainsSubstring("open-four"));

  const Json request = Json::object().set("reviews", json.at("games")).set("player", "ann");
  CHECK(Service({.hash_mb = 1}).call("season", request).dump() == summary.dump());
  CHECK_THAT(scratch.read("report.html"),
             ContainsSubstring("Ann against &lt;i&gt;Bo") && !ContainsSubstring("<i>") &&
                 ContainsSubstring("2.sgf: ") && ContainsSubstring("<svg"));
}

TEST_CASE("Reviews do not depend on the threads, and kept ones are used again", "[analyse]") {
  const Scratch scratch;
  const std::string folder = write_season(scratch);
  const std::string kept = scratch.path("kept");
  const std::string whole = review_many({folder, "--threads", "1", "--keep", kept}).out;
  CHECK(review_many({folder, "--threads", "3"}).out == whole);

  const std::string lines = scratch.read("kept");
  scratch.write("kept", lines.substr(0, lines.size() - 50));
  const CommandResult resumed = review_many({folder, "--keep", kept});
  CHECK(resumed.out == whole);
  CHECK_THAT(resumed.err, ContainsSubstring("2 were done before"));
  CHECK_THAT(review_many({folder, "--keep", kept}).err, ContainsSubstring("3 were done before"));
  CHECK_THAT(review_many({folder, "--keep", kept, "--from", "3"}).err,
             !ContainsSubstring("before"));

  const std::string notes = scratch.write("notes", "mine");
  CHECK_THAT(review_many({folder, "--keep", notes}).err,
             ContainsSubstring("not a file of reviews"));
  CHECK(scratch.read("notes") == "mine");
}

TEST_CASE("Kept reviews of version 1 open whole", "[analyse]") {
  const Scratch scratch;
  const std::string sample = read_file(test_data("reviews-1.txt"), 1 << 20);
  const std::uint64_t key = std::stoull(sample.substr(sample.find('\n')));
  CHECK(ReviewStore(to_path(scratch.write("kept", sample))).earlier(key).at("moves").text() ==
        "h8i9");
}

TEST_CASE("A review of many games goes on after it is killed", "[analyse][slow]") {
  const Scratch scratch;
  std::string games;
  for (int game = 0; game < 12; ++game) games += thrown_game("Ann", std::to_string(game));
  const Arguments command = {FIVEFOLD_PROGRAM, "analyse",     scratch.write("all.sgf", games),
                             "--game=all",     "--threads=1", "--time-ms=10",
                             "--sgf=out.sgf"};
  const auto run_until = [&](const std::string& text) {
    Process process({command, scratch.path("")});
    ProgramRun run;
    while (run.out.find(text) == std::string::npos &&
           process.read(run.out, run.err, Process::Wait(60000)))
      continue;
    return run.out;
  };
  run_until("2/12");
  CHECK_FALSE(scratch.has("out.sgf"));
  CHECK_THAT(run_until("the end of the output"),
             ContainsSubstring("were done before") && ContainsSubstring("12/12"));
  const std::filesystem::directory_iterator files(to_path(scratch.path("")));
  CHECK(std::distance(begin(files), end(files)) == 2);
}

TEST_CASE("--sgf adds marks, comments and better lines, and keeps the rest", "[analyse]") {
  const Scratch scratch;
  const std::string game = scratch.write("game.sgf", thrown_game("Ann", "Bo"));
  const Json json =
      Json::parse(review_many({game, "--player", "Ann", "--sgf", scratch.path("1.sgf")}).out);
  CHECK(json.at("review").items().size() == 5);
  const GameTree tree = tree_in(scratch.read("1.sgf"));
  CHECK(main_moves(tree) == main_moves(tree_in(scratch.read("game.sgf"))));
  CHECK(tree.find(kRoot, "XX") == "kept");
  const NodeId thrown = main_line(tree).nodes.at(6);
  CHECK(tree.find(thrown, "BM") == "2");
  CHECK(comment_of(tree, thrown).starts_with("mine\n\nmissed win: "));
  REQUIRE(tree.next_sibling(thrown) != kNoNode);
  CHECK(comment_of(tree, tree.next_sibling(thrown)) == "This wins by force.");

  review_many(
      {scratch.path("1.sgf"), "--game", "all", "--player", "Ann", "--sgf", scratch.path("2.sgf")});
  CHECK(scratch.read("2.sgf") == scratch.read("1.sgf"));
}

TEST_CASE("A comment that the sentence repeats is cut down to its mark", "[analyse]") {
  Json move = Json::parse(R"({"comment":"mistake: i7 keeps 61%","missed":null,"allowed":null})");
  CHECK(verdict_on(move) == "mistake");
  CHECK(verdict_on(move.set("allowed", Json::object())) == "mistake: i7 keeps 61%");
}

TEST_CASE("What does not fit many games is refused", "[analyse]") {
  const Scratch scratch;
  const std::string folder = write_season(scratch);
  const auto [flag, cause] = GENERATE(table<std::string, std::string>({
      {"--player=Eve", "no game has a player named 'Eve'; the players include 'Ann'"},
      {"--at=3", "for one game"},
      {"--svg=a.svg", "for one game"},
      {"--threats", "not a review"},
  }));
  const CommandResult result = review_many({folder, flag});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, ContainsSubstring(cause));
}

TEST_CASE("--svg draws the best line, or the game that is reviewed", "[analyse]") {
  const Scratch scratch;
  review_many({"h8a1i8o1j8a15", "--svg", scratch.path("line.svg")});
  CHECK_THAT(scratch.read("line.svg"),
             ContainsSubstring("fill=\"#fff\">1<") && !ContainsSubstring("\"#000\">6<"));
  review_many({"h8a1i8o1j8a15", "--review", "--svg", scratch.path("game.svg")});
  CHECK_THAT(scratch.read("game.svg"), ContainsSubstring("fill=\"#000\">6<"));
  CHECK(review_many({"h8", "--svg", scratch.path("game.svg")}).status == 2);
}

}  // namespace fivefold
