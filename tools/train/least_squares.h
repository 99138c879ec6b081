#pragma once

#include <span>
#include <vector>

namespace fivefold {

// Ridge regression: the weights whose sum of the inputs comes nearest to the outputs.
class LeastSquares {
 public:
  explicit LeastSquares(std::size_t input_count)
      : equations_(input_count, std::vector<double>(input_count + 1)) {}

  void add(std::span<const double> inputs, double output);
  std::size_t sample_count() const { return sample_count_; }

  // Each weight's square counts as so much squared error, which must be above zero.
  std::vector<double> weights(double ridge) const;

 private:
  std::vector<std::vector<double>> equations_;  // the normal equations, right-hand sides last
  std::size_t sample_count_ = 0;
};

}  // namespace fivefold
