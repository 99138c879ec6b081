#include <cstdlib>
#include <set>

#include "analysis/analyst.h"
#include "game/symmetry.h"
#include "helpers/catch.h"
#include "openings/adviser.h"
#include "openings/balance.h"

namespace fivefold {
namespace {

Game renju_after(std::string_view moves) {
  Game game(Rule::renju, 15, 15);
  game.play_all(parse_moves(moves));
  return game;
}

// Scores each move by a formula, so that the right advice is known.
std::vector<Advice> formula_advice(OpeningRule rule, std::string_view moves,
                                   const std::function<Score(const Situation&, Cell)>& formula,
                                   int fifths = 0) {
  const Search search = [&](const Situation& situation, const Limits& limits) {
    Report report;
    for (const Cell cell : all_cells_but(situation.board, limits.barred)) {
      report.best.push_back({formula(situation, cell), {cell}});
    }
    std::stable_sort(report.best.begin(), report.best.end(),
                     [](const Variation& a, const Variation& b) { return a.score > b.score; });
    report.best.resize(limits.line_count);
    return report;
  };
  Limits limits;
  limits.max_depth = 11;  // a round in which every single stone is tried
  const std::atomic<bool> never = false;
  Judge judge(search, built_in_nnue(), limits, never, 1);
  return advise(judge, opening_after(rule, renju_after(moves), fifths, {}, {}));
}

// Only a fourth move on a1 holds Black back: the fifth moves are then worth 500, 400 and so on.
Score falling_fifths(const Situation& situation, Cell cell) {
  if (cell.y != 14) return -2000;
  return (situation.moves.at(3) == Cell{0, 0} ? 500 : 2000) - 100 * cell.x;
}

}  // namespace

TEST_CASE("The adviser takes the colour that is ahead", "[openings]") {
  const auto [rule, moves] =
      GENERATE(std::pair(OpeningRule::swap1, "h8"), std::pair(OpeningRule::swap2, "h8h9i9"),
               std::pair(OpeningRule::swap2, "h8h9i9j9j10"));
  const Advice white = formula_advice(rule, moves, [](const Situation&, Cell) { return 200; })[0];
  CHECK(white.choice.kind == Choice::Kind::take_white);
  CHECK(white.choice.moves.size() == 1);
  const Advice black = formula_advice(rule, moves, [](const Situation&, Cell) { return -200; })[0];
  CHECK(black.choice.kind == Choice::Kind::take_black);
  CHECK(black.score == 200);
}

TEST_CASE("The adviser looks through the offers and the swap after them", "[openings]") {
  const auto as_white = [](const std::vector<Advice>& advice) {
    return advice[advice[0].choice.kind == Choice::Kind::take_white ? 0 : 1];
  };
  const Advice rif = as_white(formula_advice(OpeningRule::rif, "h8h9i10", falling_fifths));
  CHECK(format_moves(rif.choice.moves) == "a1");
  CHECK(rif.score == -400);
  CHECK(as_white(formula_advice(OpeningRule::yamaguchi, "h8h9i10", falling_fifths, 8)).score ==
        200);

  // With more, the opponent would take White.
  const Advice soosyrv = as_white(formula_advice(OpeningRule::soosyrv8, "h8h9i10", falling_fifths));
  CHECK(format_moves(soosyrv.choice.moves) == "a1");
  CHECK(soosyrv.choice.fifths == 6);
  CHECK(soosyrv.score == 0);

  CHECK(formula_advice(OpeningRule::soosyrv8, "h8h9i10a1", falling_fifths, 7)[0].choice.kind ==
        Choice::Kind::take_white);
  const Advice offer = formula_advice(OpeningRule::soosyrv8, "h8h9i10a1", falling_fifths, 3)[0];
  CHECK(offer.choice.kind == Choice::Kind::offer);
  CHECK(format_moves(offer.choice.moves) == "a15b15c15");
}

TEST_CASE("Two stones are added in Swap2 only to an even game that stays even", "[openings]") {
  const OpeningState state = opening_after(OpeningRule::swap2, renju_after("h8h9i9"), 0, {}, {});
  const auto pick = [&](Score now, Score later) {
    Random random(1);
    const auto formula = [&](const Situation& at, Cell) {
      return at.moves.size() == 3 ? now : later;
    };
    return pick_choice(state, formula_advice(state.rule, "h8h9i9", formula), random).kind;
  };
  CHECK(pick(3, 3) == Choice::Kind::add_stones);
  CHECK(pick(-3, 500) == Choice::Kind::take_black);
  CHECK(pick(100, 0) == Choice::Kind::take_white);
}

TEST_CASE("All advice is legal, down to the end of each rule", "[openings]") {
  Analyst analyst(built_in_nnue(), 1 << 20, 1);
  Random random(3);
  for (const OpeningRule rule : kOpeningRules) {
    for (const int side : {5, 8, 15}) {
      OpeningState state = opening_after(rule, Game(Rule::renju, side, side), 0, {}, {});
      while (!state.duty().is_none()) {
        Judge judge = analyst.judge({.depth = 1}, 2, {});
        const std::vector<Advice> advice = advise(judge, state);
        for (const Advice& entry : advice) CHECK_NOTHROW(state.after(entry.choice));
        state = state.after(advice[random.below(static_cast<int>(advice.size()))].choice);
      }
    }
  }
}

TEST_CASE("The balance search finds an even move that is not among the best", "[openings]") {
  Analyst analyst(built_in_nnue(), 1 << 20, 1);
  const Game game = renju_after("h8h9");
  REQUIRE(analyst.analyse(game, {.depth = 6}, 5, {}).best.back().score > 110);
  const int stones = GENERATE(1, 2);
  Judge judge = analyst.judge({.depth = 7}, 3, {});
  const Report report = search_balance(judge, situation_of(game), {stones});
  REQUIRE(report.best.size() == 3);
  CHECK(std::abs(report.best[0].score) <= std::abs(report.best[2].score));

  Game after = game;
  after.play_all({report.best[0].moves.begin(), report.best[0].moves.begin() + stones});
  CHECK(std::abs(analyst.analyse(after, {.depth = 8}, 1, {}).best[0].score) < 100);
}

TEST_CASE("A balance search keeps to its cells, and copes with fives and a full board",
          "[openings]") {
  Analyst analyst(built_in_nnue(), 1 << 20, 1);
  const auto only = [&](const Game& game, const char* cells, Balance balance) {
    Judge judge = analyst.judge({.depth = 3}, 9, all_cells_but(game.board(), parse_moves(cells)));
    return search_balance(judge, situation_of(game), balance).best;
  };
  CHECK(only(renju_after("h8"), "h9i8a1", {}).size() == 3);
  CHECK(only(renju_after("h8"), "h9i8a1", {.distinct = true}).size() == 2);
  CHECK(only(renju_after("h8a1i8a3j8a5k8a7"), "l8", {}).at(0).score == win_in(1));
  CHECK(only(renju_after("h8a1i8a3j8a5k8a7"), "l8", {2}).empty());

  Game nearly_full(Rule::freestyle, 5, 5);
  nearly_full.play_all(parse_moves("a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5"));
  CHECK(only(nearly_full, "e5", {}).at(0).score == kDraw);
}

TEST_CASE("Barring the repeated twins leaves one of each move", "[openings]") {
  const Board board = renju_after("h8").board();
  CHECK(all_cells_but(board, with_repeated_twins(board, {})).size() == 35);
  CHECK(all_cells_but(board, with_repeated_twins(board, parse_moves("a1"))).size() == 35);
  CHECK(with_repeated_twins(renju_after("h8h9i9").board(), {}).empty());
}

TEST_CASE("No two offers make the same shape, though such a pair is accepted", "[openings]") {
  // The stones mirror each other across the gap between the columns h and i.
  const auto nearness = [](const Situation&, Cell cell) {
    return -std::abs(2 * cell.x - 15) - std::abs(cell.y - 8);
  };
  const std::vector<Advice> advice =
      formula_advice(OpeningRule::yamaguchi, "h8i9i8h9", nearness, 8);
  const std::vector<Cell>& offers = advice.at(0).choice.moves;
  REQUIRE(offers.size() == 8);
  for (const Cell cell : offers) {
    CHECK(std::count(offers.begin(), offers.end(), Cell{15 - cell.x, cell.y}) == 0);
  }
  CHECK(opening_after(OpeningRule::rif, renju_after("h8i9i8h9"), 0, parse_moves("j9g9"), {})
            .duty()
            .keep);
}

TEST_CASE("A balance search ends once its answers need no search", "[openings]") {
  Analyst analyst(built_in_nnue(), 1 << 20, 1);
  Judge judge = analyst.judge({.nodes = 2000}, 3, {});
  int rounds = 0;
  // Whichever two stones follow, one side has five or is about to.
  const Situation decided = {board_after("h8a1i8a2j8a3k8a4"), Rule::freestyle, Colour::black, {}};
  const Report report =
      search_balance(judge, decided, {.stones = 2}, [&](const Report&) { ++rounds; });
  CHECK(report.best.size() == 3);
  CHECK(rounds <= 2);
}

}  // namespace fivefold
