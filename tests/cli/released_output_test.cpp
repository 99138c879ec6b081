// The output keys that docs/compatibility.md promises to keep. These lists only grow.
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/programs.h"
#include "helpers/scratch.h"
#include "support/json.h"
#include "support/text.h"

namespace fivefold {
namespace {

std::string fivefold_output(std::vector<std::string> words) {
  words.insert(words.begin(), FIVEFOLD_PROGRAM);
  return run_executable(words).out;
}

Json fivefold_json(std::vector<std::string> words) {
  words.emplace_back("--json");
  return Json::parse(fivefold_output(words));
}

void check_released_keys(const Json& object, std::string_view keys) {
  for (const std::string_view key : split_words(keys)) {
    CAPTURE(key);
    CHECK(object.find(key) != nullptr);
  }
}

const Json& first_item(const Json& object, std::string_view key) {
  return object.at(key).items().at(0);
}

// Each value of the old object must be in the new one, which may have more keys at any depth.
void check_values_kept(const Json& old, const Json& now) {
  const char kind = old.dump().front();
  if (kind == '{') {
    for (const std::string& key : old.keys()) {
      CAPTURE(key);
      check_values_kept(old.at(key), now.at(key));
    }
  } else if (kind == '[') {
    REQUIRE(now.items().size() == old.items().size());
    for (std::size_t i = 0; i < old.items().size(); ++i) {
      check_values_kept(old.items()[i], now.items()[i]);
    }
  } else {
    CHECK(now.dump() == old.dump());
  }
}

constexpr const char* kReleasedGameKeys =
    "format rule width height moves rows set_up warnings opening";
constexpr const char* kReleasedJudgementKeys = "move score forced_in win_chance";

}  // namespace

TEST_CASE("The released keys of an analysis stay", "[cli]") {
  const Json json = fivefold_json({"analyse", "h8i9", "--depth", "1", "--heat-map"});
  check_released_keys(json, kReleasedGameKeys);
  check_released_keys(json, "to_move depth nodes time_ms");
  check_released_keys(first_item(json, "lines"), kReleasedJudgementKeys);
  check_released_keys(first_item(json, "lines"), "line");
  check_released_keys(first_item(json, "heat_map"), "cell line_score");
}

TEST_CASE("The released keys of a review stay", "[cli]") {
  const Json json = fivefold_json({"analyse", "h8i9", "--depth", "1", "--review"});
  check_released_keys(json, kReleasedGameKeys);
  check_released_keys(json, "black white ending first_missed_win");
  const Json& move = first_item(json, "review");
  check_released_keys(move, kReleasedJudgementKeys);
  check_released_keys(move, "number colour flaw comment");
  check_released_keys(move.at("best"), kReleasedJudgementKeys);
  check_released_keys(move.at("best"), "line");
}

TEST_CASE("The released keys of a review of many games stay", "[cli]") {
  const Json json =
      fivefold_json({"analyse", to_string(test_data("written-1.sgf")), "--game=all", "--depth=1"});
  check_released_keys(json, "format games errors");
  check_released_keys(first_item(json, "games"), "file game winner review");
  check_released_keys(json.at("summary"),
                      "player games moves chance_lost_per_move mistakes blunders missed_wins black "
                      "white openings stages themes worst per_game");
}

TEST_CASE("The released keys and answers of the solver stay", "[cli]") {
  const std::string moves = "h8a1i8o1j9a15j10o15";
  const std::string proof = to_string(test_data("proof-format-1.txt"));
  const Json win = fivefold_json({"solve", moves});
  const Json valid = fivefold_json({"solve", "--check", proof});
  for (const Json& json : {win, valid}) {
    check_released_keys(json, kReleasedGameKeys);
    check_released_keys(json, "to_move plies line steps defences");
  }
  check_released_keys(win, "answer by ruled_out nodes time_ms");
  check_released_keys(valid, "valid");
  check_released_keys(fivefold_json({"solve", "--check", proof, "h8"}), "valid fault");

  CHECK(fivefold_json({"solve", moves, "--by", "fours"}).at("answer").text() == "no-win");
  CHECK(fivefold_json({"solve", "h8h7", "--by", "any", "--nodes", "100"}).at("answer").text() ==
        "unknown");
}

TEST_CASE("The released keys of advice and of a book stay", "[cli]") {
  const Json advice = fivefold_json({"analyse", "--opening-rule", "yamaguchi", "--depth", "1"});
  check_released_keys(advice, "opening_rule");
  check_released_keys(first_item(advice, "choices"), "choice win_chance moves fifths");
  check_released_keys(first_item(fivefold_json({"openings", "--named"}), "openings"), "moves name");

  const Json page = fivefold_json({"book", "show", to_string(test_data("book-1.book"))});
  check_released_keys(page, kReleasedGameKeys);
  check_released_keys(page,
                      "to_move positions known score forced_in win_chance depth mark comment");
  check_released_keys(first_item(page, "lines"), kReleasedJudgementKeys);
  check_released_keys(first_item(page, "lines"), "depth label mark comment line");
  check_released_keys(page, "total_games reached");
  check_released_keys(first_item(page, "lines"), "games black_wins draws white_wins");
}

TEST_CASE("The released lines of the bench stay", "[cli]") {
  const std::string out = fivefold_output({"bench", "--depth", "1"});
  for (const char* line : {"\nkernels ", "\nsignature ", "\ntime ", "\nnps "}) {
    CHECK_THAT(out, ContainsSubstring(line));
  }
}

TEST_CASE("A match of format 1 keeps every value, and gets every released file and key", "[cli]") {
  const Scratch scratch;
  const std::filesystem::path sample = test_data("match-format-1-sprt");
  fivefold_output({"match", "--merge", to_string(sample), "--out", scratch.path("out")});
  for (const std::string file : {"match.json", "games.jsonl"}) {
    check_values_kept(Json::parse(read_file(sample / file, 1 << 20)),
                      Json::parse(scratch.read("out/" + file)));
  }
  for (const std::string file : {"games/00001.psq", "games.sgf", "results.pgn", "report.html"}) {
    CAPTURE(file);
    CHECK(scratch.has("out/" + file));
  }

  const Json summary = Json::parse(scratch.read("out/summary.json"));
  check_released_keys(summary, "format description width height games llr sprt");
  check_released_keys(first_item(summary, "engines"), "name limits");
  check_released_keys(first_item(summary, "findings"), "label text warns");
  const Json& standing = first_item(summary, "standings");
  const Json& pairing = first_item(summary, "pairings");
  check_released_keys(standing, "engine rating forfeits");
  check_released_keys(pairing, "first second pairs elo elo_low elo_high superiority");
  for (const Json& counts : {standing.at("games"), pairing.at("games"), pairing.at("played_out")}) {
    check_released_keys(counts, "wins draws losses");
  }
}

}  // namespace fivefold
