#include "tools/train/dealer.h"

#include <set>

#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "tools/train/run_trainer.h"
#include "tools/train/trainer.h"

namespace fivefold {

TEST_CASE("Each pass deals every game once, in another order", "[train]") {
  const Scratch scratch;
  const Dataset data({to_path(scratch.write("a.games", few_games()))});
  const std::size_t games = data.training(Rule::renju).size();
  Dealer dealer(data, 40, 5);
  std::vector<std::size_t> dealt;
  for (int step = 0; dealt.size() < 2 * games; ++step) {
    const Dealer::Batch batch = dealer.batch_at(step);
    for (auto number = batch.first; batch.rule == Rule::renju && number < batch.end; ++number) {
      dealt.push_back(dealer.game_of_deal(batch.rule, number));
    }
  }
  const std::span first = std::span(dealt).first(games);
  const std::span second = std::span(dealt).subspan(games, games);
  CHECK(std::set(first.begin(), first.end()).size() == games);
  CHECK(std::ranges::max(first) == games - 1);
  CHECK(std::is_permutation(first.begin(), first.end(), second.begin()));
  CHECK_FALSE(std::ranges::equal(first, second));
}

TEST_CASE("A short run gets a low rate, however large its data", "[train]") {
  const Scratch scratch;
  const auto file = to_path(scratch.write("a.games", few_games()));
  const Dataset once({file});
  std::vector<std::filesystem::path> copies;
  while (copies.size() < 20) {
    copies.push_back(to_path(scratch.write(std::to_string(copies.size()), few_games())));
  }
  const Dataset often(copies);
  CHECK(safe_rate(often, 0) == Approx(20 * safe_rate(once, 0)));
  CHECK(safe_rate(often, 1000) == safe_rate(once, 1000));
  CHECK(safe_rate(often, 1000) < safe_rate(once, 0));
}

TEST_CASE("A file that comes up twice counts once", "[train]") {
  const Scratch scratch;
  const auto file = to_path(scratch.write("a.games", few_games()));
  const Dataset thrice({file, file.parent_path(), file.parent_path() / "." / "a.games"});
  CHECK(thrice.training_positions() == Dataset({file}).training_positions());
}

TEST_CASE("The labels of other rules raise the rate, but less than a rule's own", "[train]") {
  const Scratch scratch;
  const auto file = to_path(scratch.write("a.games", few_games()));
  const Dataset all({file});
  const Dataset renju({file}, parse_leagues("renju"));
  const double gain = safe_rate(all, 0) / safe_rate(renju, 0);
  CHECK(gain > 1.5);
  CHECK(gain * static_cast<double>(renju.training_positions()) <
        static_cast<double>(all.training_positions()) / 2);
}

TEST_CASE("A few games hardly move trained weights, unless a rate is given", "[train]") {
  const Scratch scratch;
  const std::string games = scratch.write("a.games", few_games());
  const Weights before = Nnue().weights();
  const auto share_changed = [&](Arguments arguments) {
    arguments.insert(arguments.end(), {games, "--out", scratch.path("b"), "--positions", "4000"});
    REQUIRE(run_trainer("train", arguments).status == 0);
    const auto after = decode_weights(scratch.read("b")).families[0].head.first.weights;
    double changed = 0;
    for (std::size_t i = 0; i < after.size(); ++i) {
      changed += after[i] != before.families[0].head.first.weights[i] ? 1 : 0;
    }
    return changed / static_cast<double>(after.size());
  };
  CHECK(share_changed({}) < 0.01);
  CHECK(share_changed({"--rate", "0.003"}) > 0.1);
}

}  // namespace fivefold
