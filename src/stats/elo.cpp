#include "stats/elo.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace fivefold {
namespace {

constexpr double kTail = 0.025;             // on each side of the interval
constexpr double kDeviations = 1.95996398;  // leave such a tail of the normal distribution

// Pairs that all ended alike show no variance, but that is no certainty: other results with a total
// chance of `unseen` would still be missed as often as the tail allows.
EloEstimate estimate_without_variance(double score, int count) {
  const double unseen = 1 - std::pow(kTail, 1.0 / count);
  const double doubt = std::pow(0.5, count + 1);
  return {elo_from_score(score), elo_from_score(score * (1 - unseen)),
          elo_from_score(1 - (1 - score) * (1 - unseen)),
          score == 0.5  ? 0.5
          : score > 0.5 ? 1 - doubt
                        : doubt};
}

}  // namespace

int pair_total(const PairCounts& pairs) {
  return std::accumulate(pairs.begin(), pairs.end(), 0);
}

double score_from_elo(double elo) {
  return 1 / (1 + std::pow(10.0, -elo / 400));
}

double elo_from_score(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -kInfinity;
  return score >= 1 ? kInfinity : 400 * std::log10(score / (1 - score));
}

EloEstimate estimate_elo(const PairCounts& pairs) {
  const int count = pair_total(pairs);
  if (count == 0) return {0, elo_from_score(0), elo_from_score(1), 0.5};

  double score = 0;
  for (int i = 0; i < 5; ++i) score += pairs[i] * (i / 4.0);
  score /= count;
  if (*std::max_element(pairs.begin(), pairs.end()) == count) {
    return estimate_without_variance(score, count);
  }
  double squares = 0;
  for (int i = 0; i < 5; ++i) squares += pairs[i] * std::pow(i / 4.0 - score, 2);
  const double error = std::sqrt(squares) / count;
  return {elo_from_score(score), elo_from_score(score - kDeviations * error),
          elo_from_score(score + kDeviations * error),
          std::erfc((0.5 - score) / (error * std::sqrt(2.0))) / 2};
}

}  // namespace fivefold
