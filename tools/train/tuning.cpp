#include "tools/train/tuning.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "cli/flags.h"
#include "support/input_error.h"
#include "support/random.h"
#include "support/text.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

constexpr std::string_view kTuningMagic = "fivefold tuning ";
constexpr int kTuningVersion = 1;
constexpr std::size_t kMaxTuningBytes = 64 << 10;

// A push must be large enough to change the result of a game now and then.
constexpr double kPushesInRange = 8;

// The share of a push that a parameter moves for each half point won. It shrinks, or the luck of
// the latest games would cost about a quarter of an Elo for each parameter.
double tuning_rate(std::int64_t pairs) {
  return 0.012 / std::sqrt(1 + static_cast<double>(pairs) / 500);
}

double within(const Parameter& range, double value) {
  return std::clamp<double>(value, range.low, range.high);
}

}  // namespace

Selection select_parameters(std::string_view words, bool has_game_clock) {
  const ParameterList list = list_of(Margins());
  Selection chosen{};
  for (const std::string_view word : split(words, ',')) {
    if (trim(word).empty() && !words.empty()) throw InputError("--only has an empty name");
    bool is_found = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
      const std::string_view name = list[i].name;
      if (!name.starts_with(to_lower(trim(word)))) continue;
      if (has_game_clock || !name.starts_with("pace_")) is_found = chosen[i] = true;
    }
    if (is_found) continue;
    throw InputError("no parameter that can be tuned begins with " + quote(word) +
                     (has_game_clock ? "" : "; those of the pace need --game-ms"));
  }
  return chosen;
}

Tuning::Tuning() {
  std::ranges::copy(list_of(Margins()), values_.begin());
}

Tuning Tuning::parse(std::string_view text, const Tuning& base) {
  const std::string_view head = trim(cut_line(text));
  if (!head.starts_with(kTuningMagic)) throw InputError("not a tuning file");
  if (parse_integer(head.substr(kTuningMagic.size())) != kTuningVersion) {
    throw InputError("a tuning file of a later release");
  }
  Tuning tuning;
  tuning.values_ = base.values_;
  for (int number = 2; !text.empty(); ++number) {
    try {
      tuning.read_line(cut_line(text));
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(number) + ": " + error.what());
    }
  }
  return tuning;
}

void Tuning::read_line(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.empty()) return;
  if (words.size() != 2) throw InputError("expected a name and a number, not " + quote(line));
  const std::string name = to_lower(words[0]);
  if (name == "pairs") {
    pairs_ = integer_in_range(words[1], 0, std::int64_t{1} << 40);
    return;
  }
  const ParameterList list = list_of(Margins());
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (list[i].name != name) continue;
    values_[i] = real_in_range(words[1], list[i].low, list[i].high);
    return;
  }
  throw InputError("the search has no parameter " + quote(words[0]));
}

std::string Tuning::text() const {
  std::ostringstream out;
  out << kTuningMagic << kTuningVersion << "\npairs " << pairs_ << '\n'
      << std::fixed << std::setprecision(3);
  const ParameterList list = list_of(Margins());
  for (std::size_t i = 0; i < list.size(); ++i) out << list[i].name << ' ' << values_[i] << '\n';
  return out.str();
}

Tuning Tuning::mean_of(std::span<const Tuning> shards) {
  Tuning mean;
  mean.values_ = {};
  for (const Tuning& shard : shards) mean.pairs_ += shard.pairs_;
  for (const Tuning& shard : shards) {
    const double share = mean.pairs_ == 0
                             ? 1 / static_cast<double>(shards.size())
                             : static_cast<double>(shard.pairs_) / static_cast<double>(mean.pairs_);
    for (std::size_t i = 0; i < mean.values_.size(); ++i)
      mean.values_[i] += share * shard.values_[i];
  }
  return mean;
}

Margins Tuning::margins() const {
  ParameterList list = list_of(Margins());
  for (std::size_t i = 0; i < list.size(); ++i) {
    list[i].value = static_cast<int>(std::lround(within(list[i], values_[i])));
  }
  return margins_of(list);
}

Tuning::Values Tuning::push_for(std::uint64_t seed, const Selection& chosen) {
  const ParameterList list = list_of(Margins());
  Random random(seed);
  Values push{};
  for (std::size_t i = 0; i < list.size(); ++i) {
    const int sign = random.below(2) == 0 ? -1 : 1;
    if (chosen[i]) push[i] = sign * (list[i].high - list[i].low) / kPushesInRange;
  }
  return push;
}

std::array<Margins, 2> Tuning::sides(const Values& push) const {
  Tuning first = *this;
  Tuning second = *this;
  for (std::size_t i = 0; i < push.size(); ++i) {
    first.values_[i] += push[i];
    second.values_[i] -= push[i];
  }
  return {first.margins(), second.margins()};
}

void Tuning::learn(const Values& push, int half_points) {
  const ParameterList list = list_of(Margins());
  for (std::size_t i = 0; i < list.size(); ++i) {
    values_[i] = within(list[i], values_[i] + tuning_rate(pairs_) * (half_points - 2) * push[i]);
  }
  ++pairs_;
}

Tuning read_tuning(const std::filesystem::path& path, const Tuning& base) {
  const std::string text = read_text_file(path, kMaxTuningBytes);
  try {
    return Tuning::parse(text, base);
  } catch (const InputError& error) {
    throw InputError(to_string(path) + ": " + error.what());
  }
}

}  // namespace fivefold
