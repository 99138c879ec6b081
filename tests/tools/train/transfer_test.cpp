#include "tools/train/transfer.h"

#include <set>

#include "eval/evaluator.h"
#include "eval/nnue.h"
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "tools/train/run_trainer.h"

namespace fivefold {
namespace {

Score evaluation_of(const Weights& weights, Rule rule, std::string_view moves) {
  const auto network = std::make_unique<Network>(weights, rule);
  Game game(rule, 15, 15);
  game.play_all(parse_moves(moves));
  const Position position(network->lines(), situation_of(game));
  return Evaluator(*network, scalar_kernels()).evaluate(position);
}

// Weights in which each of freestyle's rows starts with the two shapes of its window.
Weights weights_that_name_shapes() {
  Weights weights = Nnue().weights();
  const auto table = std::make_unique<LineTable>(Rule::freestyle);
  auto& rows = weights.families[family_of(Rule::freestyle, Colour::black)].rows;
  for (int number = 0; number < table->windows().count(); ++number) {
    const auto window = static_cast<Window>(number);
    for (const Colour colour : kColours) {
      rows[std::size_t{kViewChannels} * table->windows().folded(window) + index_of(colour)] =
          static_cast<std::int8_t>(table->shape(window, colour));
    }
  }
  return weights;
}

}  // namespace

TEST_CASE("A transferred rule evaluates like freestyle where the rules agree", "[train]") {
  Weights weights = Nnue().weights();
  const auto moves = GENERATE("h8i9", "h8i9j7");
  const Score wanted = evaluation_of(weights, Rule::freestyle, moves);
  transfer_freestyle(weights, Rule::standard);
  CHECK(evaluation_of(weights, Rule::standard, moves) == wanted);
  CHECK(evaluation_of(weights, Rule::freestyle, moves) == wanted);
}

TEST_CASE("A transferred row has its window's shapes, if freestyle has them at all", "[train]") {
  const Rule rule = GENERATE(Rule::standard, Rule::renju, Rule::caro);
  Weights weights = weights_that_name_shapes();
  const auto shapes_in = [&](int family, int row) {
    const auto* entries = &weights.families[family].rows[std::size_t{kViewChannels} * row];
    return std::pair(static_cast<Shape>(entries[0]), static_cast<Shape>(entries[1]));
  };
  std::set<std::pair<Shape, Shape>> known;
  for (int row = 0; row < Windows(Rule::freestyle).folded_count(); ++row)
    known.insert(shapes_in(family_of(Rule::freestyle, Colour::black), row));

  transfer_freestyle(weights, rule);
  const auto table = std::make_unique<LineTable>(rule);
  int wrong = 0;
  for (int number = 0; number < table->windows().count(); ++number) {
    const auto window = static_cast<Window>(number);
    for (const Colour view : kColours) {
      const std::pair shapes(table->shape(window, view), table->shape(window, other(view)));
      const int row = row_of(table->windows(), window, view);
      if (known.contains(shapes) && shapes_in(family_of(rule, view), row) != shapes) ++wrong;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("Only the rules that are learned start from freestyle", "[train]") {
  const Scratch scratch;
  Arguments arguments = {scratch.write("a.games", few_games()),
                         "--out",
                         scratch.path("b"),
                         "--league",
                         "standard",
                         "--positions",
                         "1",
                         "--rate",
                         "0",
                         "--from-freestyle"};
  REQUIRE(run_trainer("train", arguments).status == 0);
  const Weights before = Nnue().weights();
  const Weights after = decode_weights(scratch.read("b"));
  const auto taps = [](const Weights& weights, Rule rule) {
    return weights.families[family_of(rule, Colour::black)].taps;
  };
  CHECK(taps(after, Rule::standard) == taps(before, Rule::freestyle));
  CHECK(taps(after, Rule::caro) == taps(before, Rule::caro));

  arguments.emplace_back("--from-scratch");
  CHECK_THAT(run_trainer("train", arguments).err, ContainsSubstring("not both"));
}

}  // namespace fivefold
