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

// For each of the search's parameters, whether it is tuned.
using Selection = std::array<bool, std::tuple_size_v<ParameterList>>;

// Those whose names begin with one of the words, which have commas between them, or without a word
// all. The Pacer's need a game clock, without which they would only drift. Throws InputError.
Selection select_parameters(std::string_view words, bool has_game_clock);

// Where a run stands. docs/training.md gives its file.
class Tuning {
 public:
  using Values = std::array<double, std::tuple_size_v<ParameterList>>;

  // At the built-in values.
  Tuning();

  // Throws InputError, naming the line. A parameter that is left out keeps its value in `base`.
  static Tuning parse(std::string_view text, const Tuning& base = {});
  std::string text() const;

  // Each counts by the games behind it, and all alike if there are none.
  static Tuning mean_of(std::span<const Tuning> shards);

  std::int64_t pairs() const { return pairs_; }
  Margins margins() const;

  static Values push_for(std::uint64_t seed, const Selection& chosen);
  // The two sides of a pair of games. The same push must be given to learn().
  std::array<Margins, 2> sides(const Values& push) const;
  // `half_points` are those of the first side, 0 to 4.
  void learn(const Values& push, int half_points);

 private:
  void read_line(std::string_view line);

  std::int64_t pairs_ = 0;
  Values values_{};
};

// Throws InputError, with the file's name.
Tuning read_tuning(const std::filesystem::path& path, const Tuning& base = {});

}  // namespace fivefold
