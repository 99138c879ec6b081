#include "tools/train/dealer.h"

#include <cassert>
#include <numeric>

#include "support/random.h"

namespace fivefold {
namespace {

// Steps of about two fifths of the whole spread a batch evenly over the files. One that shares no
// factor with the count reaches every game.
std::uint64_t stride_for(std::uint64_t games, Random& random) {
  const double share = 0.38 + random.fraction() / 25;
  auto stride = static_cast<std::uint64_t>(share * static_cast<double>(games));
  while (std::gcd(stride, games) != 1) ++stride;
  return stride;
}

}  // namespace

Dealer::Dealer(const Dataset& data, int batch_labels, std::uint64_t seed)
    : data_(data), batch_labels_(batch_labels), seed_(scramble(seed)) {}

Dealer::Batch Dealer::batch_at(std::int64_t step) {
  assert(step >= step_);
  while (step_ < step) next_batch();
  return next_batch();
}

Dealer::Batch Dealer::next_batch() {
  const Rule rule = data_.rule_at(Random(seed_ + step_++).fraction());
  const GameList& games = data_.training(rule);
  const std::uint64_t first = dealt_[index_of(rule)];
  const std::uint64_t count =
      (batch_labels_ * std::uint64_t{games.size()} + games.labels() - 1) / games.labels();
  return {rule, first, dealt_[index_of(rule)] = first + count};
}

std::size_t Dealer::game_of_deal(Rule rule, std::uint64_t deal) const {
  const std::uint64_t games = data_.training(rule).size();
  Random of_pass(~seed_ + deal / games);
  const std::uint64_t start = of_pass.next() % games;
  return static_cast<std::size_t>((start + deal % games * stride_for(games, of_pass)) % games);
}

}  // namespace fivefold
