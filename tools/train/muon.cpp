#include "tools/train/muon.h"

#include <algorithm>
#include <cmath>

namespace fivefold {
namespace {

template <std::size_t Rows, std::size_t Columns>
using Matrix = std::array<Floats<Columns>, Rows>;

// The floor keeps the rounding noise of an idle layer from being blown up to a whole step.
template <std::size_t Rows, std::size_t Columns>
Matrix<Rows, Columns> normalised(const Matrix<Rows, Columns>& matrix) {
  constexpr float kFloor = 1e-7F;
  Floats<Columns> squares{};
  for (const Floats<Columns>& row : matrix) add_products(squares, row, row);
  const float factor = 1 / (std::sqrt(sum_of(squares)) + kFloor);
  Matrix<Rows, Columns> result{};
  for (std::size_t row = 0; row < Rows; ++row) add_scaled(result[row], matrix[row], factor);
  return result;
}

// Brings every singular value near to 1, by Newton-Schulz steps with the authors' polynomial.
template <std::size_t Rows, std::size_t Columns>
Matrix<Rows, Columns> orthogonalised(const Matrix<Rows, Columns>& matrix) {
  constexpr int kSteps = 6;
  Matrix<Rows, Columns> result = normalised(matrix);
  for (int step = 0; step < kSteps; ++step) {
    Matrix<Columns, Columns> gram{};
    for (const Floats<Columns>& row : result) {
      for (std::size_t i = 0; i < Columns; ++i) add_scaled(gram[i], row, row[i]);
    }
    Matrix<Columns, Columns> polynomial = weighted_sums(gram, gram, {});
    for (std::size_t i = 0; i < Columns; ++i) {
      assign(
          polynomial[i], [](Lanes square, Lanes once) { return 2.0315F * square - 4.775F * once; },
          polynomial[i], gram[i]);
      polynomial[i][i] += 3.4445F;
    }
    result = weighted_sums(polynomial, result, {});
  }
  return result;
}

}  // namespace

void take_muon_step(FloatHead& head, const FloatHead& before, const FloatHead& momentum,
                    float rate) {
  // Each weight then moves about as far as it would with Adam.
  constexpr float kShareOfRate = 0.2F;
  constexpr float kDecay = 0.02F;
  const auto step = [&](auto layer) {
    auto& weights = (head.*layer).weights;
    const auto direction = orthogonalised((momentum.*layer).weights);
    const float length = kShareOfRate * rate *
                         std::sqrt(static_cast<float>(std::max(weights.size(), weights[0].size())));
    for (std::size_t row = 0; row < weights.size(); ++row) {
      assign(
          weights[row], [=](Lanes old, Lanes way) { return old - length * (way + kDecay * old); },
          (before.*layer).weights[row], direction[row]);
    }
  };
  step(&FloatHead::region);
  step(&FloatHead::first);
  step(&FloatHead::second);
  step(&FloatHead::policy);
}

}  // namespace fivefold
