#include "engine/swap2.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "support/input_error.h"

namespace fivefold {
namespace {

// A lead below this is not worth taking a colour for.
constexpr Score kEvenLead = 30;

// How many offers are searched in each round. Rounds get equal time, and the most even go on.
constexpr std::array<int, 3> kOffersInRound = {48, 8, 2};

}  // namespace

std::vector<Cell> Swap2Chooser::choose(const GameState& position) {
  switch (position.stone_count()) {
    case 0: return most_even_offer(position, 3, 1).stones;
    case 3: return choose_colour(position, true);
    case 5: return choose_colour(position, false);
    default:
      throw InputError("Swap2 needs 0, 3 or 5 stones, not " +
                       std::to_string(position.stone_count()));
  }
}

std::vector<Cell> Swap2Chooser::choose_colour(const GameState& position, bool may_add_two) {
  const Variation white = judge(position, may_add_two ? 2 : 1);
  // With nothing to choose between the colours, let the opponent be the one to misjudge them.
  if (may_add_two && std::abs(white.score) < kEvenLead) {
    const Offer offer = most_even_offer(position, 2, 2);
    if (offer.lead < kEvenLead) return offer.stones;
  }
  if (white.score < kDraw) return {};
  return {white.moves.front()};
}

Swap2Chooser::Offer Swap2Chooser::most_even_offer(const GameState& position, int stone_count,
                                                  int budget_divisor) {
  std::vector<Offer> offers(kOffersInRound.front());
  for (Offer& offer : offers) offer = random_offer(position, stone_count);

  const int rounds = static_cast<int>(kOffersInRound.size());
  for (const int count : kOffersInRound) {
    offers.resize(count);
    for (Offer& offer : offers) {
      const bool late = limits_.time && Clock::now() >= limits_.start + limits_.time->maximum;
      if (late || stop_) break;
      offer.lead = lead_after(position, offer, budget_divisor * rounds * count);
    }
    std::stable_sort(offers.begin(), offers.end(),
                     [](const Offer& a, const Offer& b) { return a.lead < b.lead; });
  }
  return offers.front();
}

// Each stone falls near an earlier one, the first anywhere off the rim.
Swap2Chooser::Offer Swap2Chooser::random_offer(GameState position, int stone_count) {
  constexpr int kOfferReach = 3;
  const Board& board = position.board();
  Offer offer;
  while (std::ssize(offer.stones) < stone_count) {
    const std::vector<Cell> earlier = position.situation(rule_).moves;
    const Cell cell = earlier.empty() ? Cell{random_.between(1, board.width() - 2),
                                             random_.between(1, board.height() - 2)}
                                      : earlier[random_.below(position.stone_count())] +
                                            Cell{random_.between(-kOfferReach, kOfferReach),
                                                 random_.between(-kOfferReach, kOfferReach)};
    if (!board.is_empty(cell)) continue;
    position.play(cell);
    offer.stones.push_back(cell);
  }
  return offer;
}

Score Swap2Chooser::lead_after(GameState position, const Offer& offer, int budget_divisor) {
  for (const Cell cell : offer.stones) position.play(cell);
  return std::abs(judge(position, budget_divisor).score);
}

Variation Swap2Chooser::judge(const GameState& position, int budget_divisor) {
  Limits share;
  share.max_depth = limits_.max_depth;
  if (limits_.max_nodes > 0) share.max_nodes = limits_.max_nodes / budget_divisor + 1;
  if (limits_.time) {
    const auto left = std::chrono::duration_cast<Milliseconds>(limits_.start - share.start) +
                      limits_.time->maximum;
    const Milliseconds time =
        std::max(std::min(limits_.time->usual / budget_divisor, left), Milliseconds(0));
    share.time = TimeBudget{time, time};
  }
  return player_.choose(position.situation(rule_), share, stop_, {}).best.front();
}

}  // namespace fivefold
