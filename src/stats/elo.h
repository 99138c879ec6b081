// Elo from game pairs. The two games of an opening are not independent, so the pair is the sample.
#pragma once

#include <array>

namespace fivefold {

// How many pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points.
using PairCounts = std::array<int, 5>;

int pair_total(const PairCounts& pairs);

// The logistic curve. A score is a share of the points; 0 and 1 give infinite Elo.
double score_from_elo(double elo);
double elo_from_score(double score);

struct EloEstimate {
  double elo = 0;
  double low = 0;  // of the 95% interval
  double high = 0;
  double superiority = 0.5;  // the likelihood that the first engine is the stronger
};

EloEstimate estimate_elo(const PairCounts& pairs);

}  // namespace fivefold
