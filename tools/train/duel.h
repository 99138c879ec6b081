// Matches between two sets of weights or margins, inside the trainer's own process.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "search/margins.h"
#include "stats/elo.h"
#include "tools/train/screening.h"
#include "tools/train/self_play.h"

namespace fivefold {

constexpr std::int64_t kUsualMatchGames = 4000;
// By the clock, because a count of nodes favours whatever makes a node slower and better.
constexpr Allowance kUsualMatchAllowance = {.nodes = 3000, .milliseconds = 4};

struct Entrant {
  SharedNnue weights;
  Margins margins{};
  double odds = 1;  // how many times the champion's nodes or time it gets
};

// Whether the candidate passes a sequential test against the champion, within the planned games.
bool wins_match(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                std::ostream& out);

// Plays all the planned games, because a match that stops early overstates a gain.
EloEstimate measure_gain(const Entrant& candidate, const SharedNnue& champion, const PlayPlan& plan,
                         std::ostream& out);

// Plays the search without each technique in turn against the whole search.
void measure_worth(const std::vector<std::string>& techniques, const SharedNnue& weights,
                   const PlayPlan& plan, std::ostream& out);

// Prints what each change gains, every few minutes and at the end.
void screen_changes(Screening screening, const SharedNnue& weights, const PlayPlan& plan,
                    std::ostream& out);

}  // namespace fivefold
