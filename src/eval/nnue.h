// The NNUE, an efficiently updatable neural network: a move changes few of its inputs, so only
// those are worked out again. Ours is a line codebook after Rapfi's; network_shape.h has the shape.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

#include "eval/network.h"

namespace fivefold {

// The one owner of a set of weights. Whatever evaluates is handed one, and has no other way to any.
class Nnue {
 public:
  // With the weights inside the executable.
  Nnue() = default;
  explicit Nnue(Weights weights) : weights_(std::move(weights)) {}

  Weights weights() const;

  // Built at the first request, and shared for as long as anyone holds it. Any thread may ask.
  std::shared_ptr<const Network> network(Rule rule) const;

 private:
  std::optional<Weights> weights_;  // the built-in ones stay encoded, to save their memory
  mutable std::mutex mutex_;
  mutable std::array<std::weak_ptr<const Network>, kRules.size()> networks_;
};

using SharedNnue = std::shared_ptr<const Nnue>;

SharedNnue built_in_nnue();

// Throws InputError, with the cause, for a file that holds no usable weights.
SharedNnue read_nnue(const std::filesystem::path& path);

}  // namespace fivefold
