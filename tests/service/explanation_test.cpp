// Every claim in a review's sentences is read back from the words, and replayed.
#include <iostream>
#include <map>
#include <regex>

#include "analysis/explain.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "service/explanation_text.h"
#include "service/service.h"
#include "service/win_text.h"
#include "solver/budget.h"
#include "solver/four_search.h"

namespace fivefold {
namespace {

using ClaimCounts = std::map<std::string, int>;

Json request_about(const Game& game) {
  return Json::object()
      .set("rule", rule_name(game.rule()))
      .set("moves", format_moves(game.moves()));
}

// As if the search had marked the last move, and preferred `better`.
Json last_explained(Rule rule, std::string_view moves, Flaw flaw, std::string_view better) {
  Game game(rule, 15, 15);
  game.play_all(parse_moves(moves));
  std::vector<ReviewedMove> review(game.moves().size());
  review.back() = {game.moves().back(), -3000, {-3000, {cell_at(better)}}, flaw};
  Workbench workbench({.hash_mb = 8});
  explain_flaws(game, workbench.analyst(), workbench.solver(), {.nodes = 3000}, review);
  Json json = Json::object();
  return add_explanation(json, review.back(), {});
}

Game game_between_levels(Rule rule, Service& service, Random& random) {
  Game game(rule, 15, 15);
  const std::array<int, 2> levels = {random.between(10, 60), random.between(10, 60)};
  while (!game.is_over() && game.moves().size() < 60) {
    const Json request =
        request_about(game).set("strength", levels[index_of(game.to_move())]).set("nodes", 20000);
    game.play(cell_at(service.call("move", request).at("lines").items()[0].at("move").text()));
  }
  return game;
}

// The sentences name shapes by the plain referee, so here the fast board judges them.
class ClaimReplayer {
 public:
  void replay(const Game& before, const Json& move) {
    const std::string& sentence = move.at("explanation").text();
    CAPTURE(rule_name(before.rule()), format_moves(before.moves()), move.dump());
    REQUIRE(move.at("theme").is_null() == move.at("flaw").is_null());
    REQUIRE(sentence.empty() == move.at("flaw").is_null());
    if (sentence.empty()) return;
    ++tally["marked"];
    ++tally["theme " + move.at("theme").text()];
    const Cell played = cell_at(move.at("move").text());
    std::smatch parts;
    REQUIRE(std::regex_match(sentence, parts, sentence_form_));
    if (parts[1].matched) REQUIRE(makes_four(before, played, cell_at(parts[1].str())));
    const bool is_proved = parts[3].matched;
    if (is_proved || move.at("flaw").text() == "missed-win" || !move.at("forced_in").is_null()) {
      ++tally["about a win"];
    }
    if (!is_proved) return;

    const bool is_missed = parts[3] == "passes up";
    const Json& win = move.at(is_missed ? "missed" : "allowed");
    replay_win(is_missed ? before : with_move(before, played), parts[4], win);
    if (is_missed) REQUIRE(win.at("line").items()[0].text() != move.at("move").text());
    const std::vector<Cell> stops =
        parse_moves(std::regex_replace(parts[5].str(), std::regex(" or "), " "));
    for (const Cell stop : stops) replay_stop(with_move(before, stop), win.at("by").text());
    if (!parts[2].matched) return;
    const Colour attacker = other(before.to_move());
    REQUIRE(has_three(before, attacker));
    REQUIRE_FALSE(has_three(with_move(before, played), attacker));
    REQUIRE(std::any_of(stops.begin(), stops.end(),
                        [&](Cell stop) { return !has_three(with_move(before, stop), attacker); }));
  }

  ClaimCounts tally;

 private:
  static Game with_move(Game game, Cell cell) {
    game.play_all({cell});
    return game;
  }

  void replay_win(const Game& game, const std::string& words, const Json& win) {
    std::smatch parts;
    REQUIRE(std::regex_match(words, parts, win_form_));
    std::vector<Cell> line;
    for (const Json& name : win.at("line").items()) line.push_back(cell_at(name.text()));
    REQUIRE(cell_at(parts[parts[2].matched ? 2 : 4].str()) == line[0]);
    const WinKind kind = parts[1].matched ? parse_win_kind(parts[1]) : WinKind::any;
    Limits limits;
    limits.barred = all_cells_but(game.board(), {line[0]});
    REQUIRE(solver_.solve(game, kind, limits, kNeverStop).proof);
    Game end = game;
    end.play_all(line);
    REQUIRE(end.winner() == game.to_move());
    ++tally["wins proved"];
    if (!parts[3].matched) return;

    const auto decider = std::find(line.begin(), line.end(), cell_at(parts[4].str()));
    Game there = game;
    there.play_all({line.begin(), decider});
    REQUIRE(there.to_move() == game.to_move());
    replay_shape(there, *decider, parts[3], parts[5]);
    ++tally["shapes named"];
  }

  void replay_shape(const Game& game, Cell cell, const std::string& shape,
                    const std::string& block) {
    if (shape == "four") {
      REQUIRE(makes_four(game, cell, cell_at(block)));
      REQUIRE(set_up(with_move(game, cell)).is_forbidden(id_of(cell_at(block))));
      return;
    }
    const std::map<std::string, Threat> threats = {{"five", Threat::five},
                                                   {"open four", Threat::open_four},
                                                   {"double four", Threat::open_four},
                                                   {"four-three", Threat::four_three},
                                                   {"double three", Threat::double_three}};
    REQUIRE(set_up(game).threat(id_of(cell), game.to_move()) == threats.at(shape));
  }

  void replay_stop(const Game& stopped, const std::string& by) {
    ++tally["stops"];
    if (stopped.is_over()) return;
    Budget budget({}, kNeverStop);
    Turn turn(budget, 0);
    REQUIRE_FALSE(FourSearch().find_win(set_up(stopped), turn.counter()));
    REQUIRE(solver_.solve(stopped, parse_win_kind(by), {}, kNeverStop).answer ==
            SolveAnswer::no_win);
  }

  bool makes_four(const Game& game, Cell cell, Cell five) {
    return set_up(with_move(game, cell)).threat(id_of(five), game.to_move()) == Threat::five;
  }

  // Two fours on two lines are one Threat with the open four, but no three.
  bool has_three(const Game& game, Colour colour) {
    Situation situation = situation_of(game);
    situation.to_move = colour;
    rated_.set_up(situation);
    const Position& position = rated_.position();
    for (const CellId cell : position.cells_making(Threat::open_four, colour)) {
      for (int direction = 0; direction < kDirectionCount; ++direction) {
        const Shape shape = shape_along(position.lines(cell).shapes_of(colour), direction);
        if (shape == Shape::open_four && !position.is_forbidden(cell)) return true;
      }
    }
    return false;
  }

  Position& set_up(const Game& game) {
    rated_.set_up(situation_of(game));
    return rated_.position();
  }

  const std::regex sentence_form_{
      R"((?:This four only forces (\w+), and |(This is the wrong block of the three, and )|This |))"
      R"((?:(passes up|leaves) ([^;]+)(?:; (.+) would have stopped it|; the search prefers \w+|))"
      R"(|[Tt]he search .+)\.)"};
  const std::regex win_form_{
      R"((?:a (?:forced win|win by (\w+)) that starts at (\w+)(?: and leads to )?)?)"
      R"((?:the ([a-z -]+) at (\w+)(?:, whose block at (\w+) is forbidden)?)?)"};
  Solver solver_{built_in_nnue(), std::size_t{64} << 20};
  RatedPosition rated_{built_in_nnue()};
};

// `report` hears the counts so far after each game.
void replay_reviews(int games, const std::function<void(const ClaimCounts&)>& report) {
  Random random(1);
  Service service({.hash_mb = 8, .seed = 1});
  ClaimReplayer replayer;
  // A few games may happen to hold too few wins to test.
  for (int i = 0; i < games || (i < 4 * games && replayer.tally["about a win"] < games); ++i) {
    const Game game = game_between_levels(kRules[i % kRules.size()], service, random);
    const Json review = service.call("review", request_about(game).set("nodes", 2000));
    Game before(game.rule(), 15, 15);
    for (const Json& move : review.at("review").items()) {
      replayer.replay(before, move);
      before.play(cell_at(move.at("move").text()));
    }
    ++replayer.tally["games"];
    report(replayer.tally);
  }
  CHECK(replayer.tally["about a win"] >= games);
  CHECK(2 * replayer.tally["shapes named"] >= replayer.tally["about a win"]);
}

}  // namespace

TEST_CASE("No claim in the sentences of a review is false", "[service][slow]") {
  replay_reviews(5, [](const ClaimCounts&) {});
}

TEST_CASE("No claim is false in the reviews of 200 games", "[.explanations]") {
  replay_reviews(200, [](const ClaimCounts& tally) {
    if (tally.at("games") % 10 != 0) return;
    for (const auto& [name, count] : tally) std::cout << name << ": " << count << "; ";
    std::cout << std::endl;
  });
}

TEST_CASE("A four that only puts a win off would not have stopped it", "[service]") {
  const Json move = last_explained(Rule::freestyle, "h8b2i8b3j8g8o15b4o1", Flaw::blunder, "b5");
  CHECK_THAT(move.at("stops").dump(),
             ContainsSubstring("b5") && !ContainsSubstring("k8") && !ContainsSubstring("l8"));
}

TEST_CASE("A marked move has the theme that players would name", "[service]") {
  const auto says = [](const Json& move, const std::string& theme, const std::string& words) {
    CHECK(move.at("theme").text() == theme);
    CHECK_THAT(move.at("explanation").text(), ContainsSubstring(words));
  };
  const auto allowed = [](std::string_view moves) {
    return last_explained(Rule::freestyle, moves, Flaw::blunder, "n14");
  };
  says(allowed("h8g8i8a1j8o1k8a15"), "five", "This leaves the five at l8; ");
  says(allowed("h8g8i8a1j8o1k9a15k10o15"), "four-three", "This leaves the four-three at k8; ");
  says(allowed("h8a1i8o1j9a15j10o15"), "double-three", "This leaves the double three at j8; ");
  says(allowed("h8a1"), "positional", "The search gives n14 a win chance of ");
  says(last_explained(Rule::freestyle, "h8g8i8a1j8o1k9a15k10o15l8", Flaw::missed_win, "k8"),
       "wasted-four", "This four only forces k8, and passes up the four-three at k8.");
  says(last_explained(Rule::freestyle, "h8g8i8o1j8o3k8o5a1o7b1o9c1o11d1", Flaw::missed_win, "l8"),
       "five", "This passes up the five at l8.");
  says(last_explained(Rule::renju, "i8e5j8f6h9g7h10d3d4o15", Flaw::missed_win, "i9"),
       "forbidden-point", "This passes up the four at i9, whose block at h8 is forbidden.");
  says(last_explained(Rule::standard, "h8h9i10k8i7j7i6i8k6j6j5i4j10i9k10l10g10h10g9g11f12",
                      Flaw::blunder, "j8"),
       "wrong-end", "This is the wrong block of the three, and leaves a win by threats");
}

}  // namespace fivefold
