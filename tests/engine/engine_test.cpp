#include "engine/engine.h"

#include "eval/nnue.h"
#include "eval/weights.h"
#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"

namespace fivefold {
namespace {

GameState state_after(std::string_view moves, int side = 15) {
  GameState state(side, side);
  for (const Cell cell : parse_moves(moves)) state.play(cell);
  return state;
}

Report engine_move(Engine& engine, GameState state) {
  const std::atomic<bool> stop = false;
  return engine.move_in(std::move(state), {stop});
}

Options depth_limited(int depth) {
  Options options;
  options.max_depth = depth;
  return options;
}

}  // namespace

TEST_CASE("Contempt marks a drawish game down in play, and never in analysis", "[engine]") {
  const auto score_with = [](int contempt, int depth, bool analyse) {
    Options options = depth_limited(depth);
    options.rule = Rule::caro;
    options.contempt = contempt;
    const std::atomic<bool> stop = false;
    const MoveRequest request = {.stop = stop, .analyse = analyse};
    return Engine(options).move_in(state_after("c3d4d3c4", 6), request).best.at(0).score;
  };
  // Whoever is to move at the leaves.
  const int depth = GENERATE(1, 2, 5);
  CHECK(score_with(100, depth, false) < score_with(0, depth, false) - 20);
  CHECK(score_with(100, depth, true) == score_with(0, depth, true));
}

TEST_CASE("With every cell barred there is no move, and no change", "[engine]") {
  Options options = depth_limited(2);
  options.player = GENERATE(PlayerKind::search, PlayerKind::line_score);
  Engine engine(options);
  engine.set_position(state_after("a1", 5));
  engine.set_barred(Board(6, 6).cells_with(Stone::none));
  CHECK_THROWS_WITH(engine_move(engine, state_after("a1b2", 5)),
                    ContainsSubstring("no legal move"));
  CHECK(engine.position().stone_count() == 1);
}

TEST_CASE("A weights file replaces the built-in ones, and a bad one is named", "[engine]") {
  Weights blank = Nnue().weights();
  for (Family& family : blank.families) family.head = {};
  const Scratch scratch;
  Options options = depth_limited(2);
  Engine engine(options);
  CHECK(engine_move(engine, state_after("h8a1i9")).best.at(0).score < -100);

  find_option("weights")->set(options, scratch.write("blank", encode_weights(blank)));
  engine.set_options(options);
  CHECK(engine_move(engine, state_after("h8a1i9")).best.at(0).score == Approx(0).margin(50));
  CHECK_THROWS_WITH(find_option("weights")->set(options, scratch.write("notes", "h8")),
                    ContainsSubstring("notes: not a weights file"));
}

TEST_CASE("Pondering fills the table, and only when asked", "[engine]") {
  const auto nodes_afterwards = [](bool pondering) {
    Options options = depth_limited(8);
    options.pondering = pondering;
    Engine engine(options);
    engine.set_position(state_after("h8h9i9g7j8"));
    const std::atomic<bool> stop = false;
    engine.ponder(stop);
    CHECK(engine.position().stone_count() == 5);
    options.max_depth = 5;
    engine.set_options(options);
    return engine_move(engine, engine.position()).nodes;
  };
  // The search is deterministic, so only what the table holds can change the count.
  CHECK(nodes_afterwards(true) != nodes_afterwards(false));
}

}  // namespace fivefold
