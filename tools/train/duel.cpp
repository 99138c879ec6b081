#include "tools/train/duel.h"

#include <algorithm>
#include <functional>
#include <iomanip>
#include <ostream>
#include <sstream>

#include "stats/sprt.h"
#include "support/in_order.h"
#include "support/random.h"
#include "tools/train/ablation.h"
#include "tools/train/progress.h"

namespace fivefold {
namespace {

// The candidate's results, up to the planned games or until no more are wanted.
PairCounts play_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                      const std::function<bool(const PairCounts&)>& wants_more) {
  const auto make_worker = [&] {
    auto starter = std::make_shared<Starter>(kMatchStarts, champion, plan.leagues, ~plan.seed);
    auto ours = std::make_shared<Contestant>(candidate.weights, plan.leagues,
                                             plan.allowance.times(candidate.odds));
    ours->set_margins(candidate.margins);
    auto theirs = std::make_shared<Contestant>(champion, plan.leagues, plan.allowance);
    return
        [=](std::int64_t pair) { return play_pair(starter->start_of_game(pair), *ours, *theirs); };
  };
  PairCounts pairs{};
  run_in_order(0, (plan.games + 1) / 2, plan.threads, make_worker, [&](int half_points) {
    ++pairs[half_points];
    return wants_more(pairs);
  });
  return pairs;
}

std::string standing(const PairCounts& pairs) {
  const EloEstimate estimate = estimate_elo(pairs);
  std::ostringstream text;
  text << 2 * pair_total(pairs) << " games: " << std::fixed << std::setprecision(0) << estimate.elo
       << " Elo (" << estimate.low << " to " << estimate.high << ")";
  return text.str();
}

// The same, with the standing every half minute and at the end.
PairCounts show_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                      const std::optional<Sprt>& test, std::ostream& out) {
  Progress progress(0, (plan.games + 1) / 2, std::chrono::seconds(30));
  const PairCounts result = play_match(candidate, champion, plan, [&](const PairCounts& pairs) {
    if (progress.is_due()) {
      out << standing(pairs) << ", at most " << progress.time_left(pair_total(pairs)) << std::endl;
    }
    return !test || test->decide(pairs) == Sprt::Decision::open;
  });
  out << standing(result) << std::endl;
  return result;
}

}  // namespace

bool wins_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                std::ostream& out) {
  const Sprt test = {.elo0 = 0, .elo1 = 20};
  return test.decide(show_match(candidate, champion, plan, test, out)) == Sprt::Decision::accept_h1;
}

EloEstimate measure_gain(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                         std::ostream& out) {
  return estimate_elo(show_match(candidate, champion, plan, std::nullopt, out));
}

void measure_worth(const std::vector<std::string>& techniques, const SharedNnue& weights,
                   const PlayPlan& plan, std::ostream& out) {
  // First, so that a mistyped name is refused before any game.
  std::vector<Margins> margins(techniques.size());
  std::ranges::transform(techniques, margins.begin(), margins_without);
  for (std::size_t i = 0; i < techniques.size(); ++i) {
    out << "without " << techniques[i] << ", " << std::flush;
    const PairCounts pairs =
        play_match({weights, margins[i]}, weights, plan, [](const PairCounts&) { return true; });
    out << standing(pairs) << std::endl;
  }
}

void screen_changes(Screening screening, const SharedNnue& weights, const PlayPlan& plan,
                    std::ostream& out) {
  const auto seed_of = [&](std::int64_t pair) { return scramble(plan.seed) + pair; };
  const auto make_worker = [&, design = screening] {
    return [=, match = std::make_shared<MarginsMatch>(weights, plan)](std::int64_t pair) {
      return match->play(pair, design.sides(seed_of(pair)));
    };
  };
  const std::int64_t pairs = (plan.games + 1) / 2;
  Progress progress(0, pairs, std::chrono::minutes(2));
  std::int64_t played = 0;
  run_in_order(0, pairs, plan.threads, make_worker, [&](int half_points) {
    screening.learn(seed_of(played++), half_points);
    if (played < pairs && !progress.is_due()) return true;
    for (const Screening::Change& change : screening.changes()) {
      out << screening.describe(change) << ", " << standing(change.pairs) << '\n';
    }
    if (played < pairs) out << progress.time_left(played) << '\n' << std::endl;
    return true;
  });
}

}  // namespace fivefold
