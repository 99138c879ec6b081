#include "tools/train/screening.h"

#include "support/input_error.h"
#include "support/random.h"

namespace fivefold {
namespace {

int side_that_gets(const Screening::Change& change, std::uint64_t seed) {
  return Random(scramble(seed) + change.parameter).below(2);
}

}  // namespace

Screening::Screening(const Margins& base, const Margins& changed)
    : base_(list_of(base)), changed_(list_of(changed)) {
  for (std::size_t i = 0; i < base_.size(); ++i) {
    if (base_[i].value != changed_[i].value) changes_.push_back({i});
  }
  if (changes_.empty()) throw InputError("the tuning file changes no parameter");
}

std::array<Margins, 2> Screening::sides(std::uint64_t seed) const {
  std::array<ParameterList, 2> lists = {base_, base_};
  for (const Change& change : changes_) {
    lists[side_that_gets(change, seed)][change.parameter] = changed_[change.parameter];
  }
  return {margins_of(lists[0]), margins_of(lists[1])};
}

void Screening::learn(std::uint64_t seed, int half_points) {
  for (Change& change : changes_) {
    ++change.pairs[side_that_gets(change, seed) == 0 ? half_points : 4 - half_points];
  }
}

std::string Screening::describe(const Change& change) const {
  const Parameter& base = base_[change.parameter];
  return std::string(base.name) + ' ' + std::to_string(changed_[change.parameter].value) + " for " +
         std::to_string(base.value);
}

}  // namespace fivefold
