#include "tools/train/least_squares.h"

#include <cassert>

namespace fivefold {

void LeastSquares::add(std::span<const double> inputs, double output) {
  assert(inputs.size() == equations_.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    for (std::size_t j = 0; j < inputs.size(); ++j) equations_[i][j] += inputs[i] * inputs[j];
    equations_[i].back() += inputs[i] * output;
  }
  ++sample_count_;
}

// Gauss-Jordan elimination. The ridge makes the matrix positive definite, so no pivot is zero.
std::vector<double> LeastSquares::weights(double ridge) const {
  assert(ridge > 0);
  std::vector<std::vector<double>> rows = equations_;
  const std::size_t count = rows.size();
  for (std::size_t i = 0; i < count; ++i) rows[i][i] += ridge;
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    for (std::size_t i = 0; i < count; ++i) {
      if (i == pivot) continue;
      const double factor = rows[i][pivot] / rows[pivot][pivot];
      for (std::size_t j = pivot; j <= count; ++j) rows[i][j] -= factor * rows[pivot][j];
    }
  }
  std::vector<double> weights(count);
  for (std::size_t i = 0; i < count; ++i) weights[i] = rows[i].back() / rows[i][i];
  return weights;
}

}  // namespace fivefold
