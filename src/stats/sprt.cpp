#include "stats/sprt.h"

#include <cmath>

namespace fivefold {
namespace {

// The log-likelihood of the likeliest distribution of pair results whose mean is `score`, apart
// from a term that does not depend on `score`. By Lagrange's method that distribution divides each
// observed frequency by 1 + tilt * (result - score), where the tilt maximises the sum below.
double best_log_likelihood(const PairCounts& pairs, double score) {
  // These ends keep every divisor positive. The maximum lies at one of them when a result that has
  // not occurred must be given some weight.
  double low = -1 / (1 - score);
  double high = 1 / score;
  constexpr int kHalvings = 48;
  for (int step = 0; step < kHalvings; ++step) {
    const double tilt = (low + high) / 2;
    double slope = 0;
    for (int i = 0; i < 5; ++i)
      slope += pairs[i] * (i / 4.0 - score) / (1 + tilt * (i / 4.0 - score));
    (slope > 0 ? low : high) = tilt;
  }
  double sum = 0;
  for (int i = 0; i < 5; ++i) {
    if (pairs[i] > 0) sum += pairs[i] * std::log1p((low + high) / 2 * (i / 4.0 - score));
  }
  return -sum;
}

}  // namespace

double Sprt::lower_bound() const {
  return std::log(beta / (1 - alpha));
}

double Sprt::upper_bound() const {
  return std::log((1 - beta) / alpha);
}

double Sprt::llr(const PairCounts& pairs) const {
  return best_log_likelihood(pairs, score_from_elo(elo1)) -
         best_log_likelihood(pairs, score_from_elo(elo0));
}

Sprt::Decision Sprt::decide(const PairCounts& pairs) const {
  const double ratio = llr(pairs);
  if (ratio >= upper_bound()) return Decision::accept_h1;
  return ratio <= lower_bound() ? Decision::accept_h0 : Decision::open;
}

}  // namespace fivefold
