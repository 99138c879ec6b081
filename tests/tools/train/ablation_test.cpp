#include "tools/train/ablation.h"

#include "game/notation.h"
#include "helpers/catch.h"
#include "tools/train/run_trainer.h"
#include "tools/train/self_play.h"

namespace fivefold {

TEST_CASE("Each technique that is switched off changes the search", "[train][slow]") {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves("g7b6g3f3c1e4"));
  Searcher searcher(built_in_nnue());
  searcher.resize_table(1 << 20);
  const auto nodes_with = [&](const Margins& margins) {
    Limits limits;
    limits.max_depth = 13;
    searcher.clear();
    searcher.set_margins(margins);
    return searcher.search(situation_of(game), limits, std::atomic<bool>()).nodes;
  };
  const std::uint64_t whole = nodes_with(Margins());
  for (const std::string& name : technique_names()) {
    CAPTURE(name);
    CHECK(nodes_with(margins_without(name)) != whole);
  }
  CHECK(nodes_with(Margins()) == whole);
}

TEST_CASE("Ablation plays the techniques that are named, and refuses others", "[train]") {
  const CommandResult result = run_trainer(
      "ablate", {"Futility", "--games", "4", "--nodes", "100", "--league", "freestyle15"});
  CHECK(result.out.starts_with("without Futility, 4 games: "));
  CHECK(std::ranges::count(result.out, '\n') == 1);
  const Margins neither = margins_without("tempo, blending");
  CHECK(neither.tempo + neither.parent_share == 0);
  CHECK_THROWS_WITH(margins_without("tempo,luck"), ContainsSubstring("'luck' is none of tempo, "));
}

}  // namespace fivefold
