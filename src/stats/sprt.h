// The generalised sequential probability ratio test on game pairs, in logistic Elo.
#pragma once

#include <cstdint>

#include "stats/elo.h"

namespace fivefold {

// H0 says that the first engine is `elo0` stronger, and H1 that it is `elo1` stronger.
struct Sprt {
  enum class Decision : std::uint8_t { open, accept_h0, accept_h1 };

  double elo0 = 0;
  double elo1 = 10;
  double alpha = 0.05;  // the chance of accepting H1 when H0 is true
  double beta = 0.05;   // the chance of accepting H0 when H1 is true

  double lower_bound() const;
  double upper_bound() const;

  // The log-likelihood ratio of H1 to H0.
  double llr(const PairCounts& pairs) const;

  Decision decide(const PairCounts& pairs) const;

  friend bool operator==(const Sprt&, const Sprt&) = default;
};

}  // namespace fivefold
