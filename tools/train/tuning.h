// SPSA, simultaneous perturbation stochastic approximation, after Spall: all of the search's
// parameters are pushed at random, each up or down, and the side that wins pulls them its way.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "search/margins.h"

namespace fivefold {

// Where a run stands. docs/training.md gives its file.
class Tuning {
 public:
  // At the built-in values.
  Tuning();

  // Throws InputError, naming the line. A parameter that is left out keeps its built-in value.
  static Tuning parse(std::string_view text);
  std::string text() const;

  // Each counts by the games behind it, and all alike if there are none.
  static Tuning mean_of(std::span<const Tuning> shards);

  std::int64_t pairs() const { return pairs_; }
  Margins margins() const;

  // The two sides of a pair of games. The same seed must be given to learn().
  std::array<Margins, 2> sides(std::uint64_t seed) const;
  // `half_points` are those of the first side, 0 to 4.
  void learn(std::uint64_t seed, int half_points);

 private:
  using Values = std::array<double, std::tuple_size_v<ParameterList>>;

  void read_line(std::string_view line);
  static Values push_for(std::uint64_t seed);

  std::int64_t pairs_ = 0;
  Values values_{};
};

// Throws InputError, with the file's name.
Tuning read_tuning(const std::filesystem::path& path);

}  // namespace fivefold
