#include "openings/adviser.h"

#include <algorithm>
#include <cassert>

#include "support/input_error.h"

namespace fivefold {
namespace {

using Kind = Choice::Kind;

// How many additions of stones are looked through. Whoever adds later ones can even the game.
constexpr int kHorizon = 2;

// Each one costs a line in every search, and no opening needs more to be made even.
constexpr int kMostFifthsAdvised = 8;

// A lead below this is not worth having.
constexpr Score kEvenLead = 30;

Score estimate_of(const Variation& line) {
  return std::clamp(line.score, -kMaxEvaluation, kMaxEvaluation);
}

// Negamax over the rule's steps, with searches at its leaves.
class Lookahead {
 public:
  explicit Lookahead(Judge& judge) : judge_(judge) {}

  std::vector<Advice> choices(const OpeningState& state, int level, int horizon) {
    const Duty duty = state.duty();
    std::vector<Advice> list;
    if (duty.offers > 0) list.push_back(best_offer(state, level));
    if (duty.swap) add_colours(list, state, level, horizon);
    if (duty.keep) add_keeps(list, state, level);
    // Stones in place of a colour are never better than the better colour.
    if (duty.stones > 0 && (!duty.swap || horizon == kHorizon)) {
      add_placements(list, state, level, horizon);
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const Advice& a, const Advice& b) { return a.score > b.score; });
    return list;
  }

 private:
  // White will keep the worst of them.
  Advice best_offer(const OpeningState& state, int level) {
    Advice advice = {{Kind::offer}};
    for (const Variation& line : judge_.best_moves(state.situation, state.duty().offers, level)) {
      advice.choice.moves.push_back(line.moves[0]);
      advice.score = estimate_of(line);
    }
    return advice;
  }

  // What the colour to move is worth to one player, the other colour is worth to the other.
  void add_colours(std::vector<Advice>& list, const OpeningState& state, int level, int horizon) {
    const Colour mover = state.situation.to_move;
    const OpeningState settled = state.after({Choice::taking(mover)});
    Advice next;
    if (settled.duty().is_none()) {
      const Variation& best = judge_.best_moves(state.situation, 1, level)[0];
      next = {{Kind::add_stones, {best.moves[0]}}, estimate_of(best)};
    } else {
      next = choices(settled, level, horizon).front();
    }
    if (next.choice.kind != Kind::offer) {  // which is listed as such
      list.push_back({{Choice::taking(mover), next.choice.moves, next.choice.fifths}, next.score});
    }
    list.push_back({{Choice::taking(other(mover))}, -next.score});
  }

  void add_keeps(std::vector<Advice>& list, const OpeningState& state, int level) {
    for (const Cell cell : state.offers) {
      const Variation line = judge_.line_after(state.situation, {cell}, level);
      list.push_back({{Kind::keep, {cell}}, -estimate_of(line)});
    }
  }

  void add_placements(std::vector<Advice>& list, const OpeningState& state, int level,
                      int horizon) {
    if (horizon == 0) return list.push_back({});
    PlacementRequest request = {state.duty().stones, zoned_stones(state.rule)};
    if (state.swap_follows(request.count)) request.target = kDraw;
    const auto merit = [&](const Stones& stones, int heat) {
      return weigh(state, stones, heat, horizon).score;
    };
    const int lines = horizon == kHorizon ? judge_.limits().line_count : 1;
    std::vector<Stones> best =
        judge_.best_placements(state.situation, request, lines + 1, level, merit);
    best.resize(std::min<std::size_t>(best.size(), lines));
    for (const Stones& stones : best) list.push_back(weigh(state, stones, level, horizon));
  }

  // With the best number of fifth moves, if one is due. The greatest comes first, because its
  // search answers for all the others.
  Advice weigh(const OpeningState& state, const Stones& stones, int level, int horizon) {
    Choice choice = {Kind::add_stones, stones,
                     std::min(state.duty().most_fifths, kMostFifthsAdvised)};
    Advice best = {choice, -kInfinite};
    do {
      const Score score = -choices(state.after(choice), level, horizon - 1).front().score;
      if (score >= best.score) best = {choice, score};
    } while (--choice.fifths > 0);
    return best;
  }

  Judge& judge_;
};

}  // namespace

std::vector<Advice> advise(Judge& judge, const OpeningState& state) {
  const Duty duty = state.duty();
  assert(!duty.is_none());
  std::vector<Advice> advice;
  judge.deepen([&](int level) { advice = Lookahead(judge).choices(state, level, kHorizon); });
  for (const Advice& entry : advice) {
    if (entry.choice.kind != Kind::offer || std::ssize(entry.choice.moves) == duty.offers) continue;
    throw InputError("the board has fewer than " + std::to_string(duty.offers) +
                     " different fifth moves");
  }
  return advice;
}

int lines_to_pick_from(const OpeningState& state) {
  return state.situation.stone_count() < 3 && !state.duty().swap ? 4 : 1;
}

Choice pick_choice(const OpeningState& state, const std::vector<Advice>& advice, Random& random) {
  const Advice& best = advice.front();
  if (lines_to_pick_from(state) > 1) {
    const auto equals = std::count_if(advice.begin(), advice.end(), [&](const Advice& entry) {
      return entry.score > best.score - kEvenLead;
    });
    return advice[random.below(static_cast<int>(equals))].choice;
  }
  // With nothing to choose between the colours, let the opponent be the one to misjudge them.
  for (const Advice& entry : advice) {
    const bool stays_even = best.score < kEvenLead && entry.score > -kEvenLead;
    if (state.duty().swap && entry.choice.kind == Kind::add_stones && stays_even)
      return entry.choice;
  }
  return best.choice;
}

}  // namespace fivefold
