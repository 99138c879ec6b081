#include "search/facts.h"

#include <cassert>

#include "search/margins.h"

namespace fivefold {
namespace {

// A move's odds against the best one's 64, for each step of its shortfall.
constexpr auto kOddsByStep = [] {
  static_assert(kRatingPerLogit == 8 * ListedMove::kStep);
  constexpr double kEighthOfALogit = 0.8825;
  std::array<std::uint8_t, ListedMove::kMostShortfall / ListedMove::kStep + 1> odds{};
  double exact = 64;
  for (std::uint8_t& entry : odds) {
    entry = static_cast<std::uint8_t>(exact);
    exact *= kEighthOfALogit;
  }
  return odds;
}();

}  // namespace

Facts Facts::of(const Position& position, Evaluator& evaluator) {
  Facts facts;
  if (const StaticWin win = find_static_win(position)) {
    facts.note_win(win);
  } else if (faces_four(position)) {
    facts.pressure_plies = static_cast<int>(Pressure::four);
    for (const CellId block : find_blocks(position)) {
      assert(facts.move_count < kListLength);
      if (!position.is_forbidden(block)) facts.moves[facts.move_count++] = {block, 0};
    }
  } else {
    const auto theirs = [&](Threat threat) -> const CellSet& {
      return position.cells_making(threat, other(position.mover()));
    };
    facts.evaluate(position, evaluator);
    facts.threatened = !theirs(Threat::open_four).empty() || !theirs(Threat::four_three).empty();
    facts.their_attacks =
        std::min(theirs(Threat::four_and_more).size() + theirs(Threat::double_three).size(), 4);
  }
  return facts;
}

void Facts::evaluate(const Position& position, Evaluator& evaluator) {
  evaluation = static_cast<std::int16_t>(evaluator.evaluate(position));
  half_uncertainty = static_cast<std::uint8_t>(evaluator.uncertainty(position) / 2);
}

void Facts::note_win(StaticWin found) {
  moves[0] = {found.move, 0};
  evaluation = static_cast<std::int16_t>(win_in(found.plies));
}

void Facts::list_replies(const Position& position, Evaluator& evaluator) {
  assert(!is_listed && move_count == 0);
  const auto [pressure, cells] = find_replies(position);
  std::array<RatedMove, kMaxCells> rated;  // NOLINT(*-member-init): too large to clear
  const auto replies = std::span(rated).first(evaluator.rate_moves(position, cells, rated.data()));
  const int best = best_rating(replies);
  // Most fall far short, and leaving them out first makes each scan below quick.
  std::size_t likely = 0;
  for (const RatedMove reply : replies) {
    replies[likely] = reply;
    likely += best - reply.rating() <= ListedMove::kMostShortfall ? 1 : 0;
  }
  is_listed = true;
  pressure_plies = static_cast<int>(pressure);
  is_complete = likely == replies.size();
  rest = ListedMove::kMostShortfall / ListedMove::kStep;

  RatedMove move = kAboveAllMoves;
  for (std::size_t taken = 0; taken < likely; ++taken) {
    move = move.next_among(replies.first(likely));
    if (move_count == kListLength) {
      is_complete = false;
      rest = static_cast<std::uint8_t>((best - move.rating()) / ListedMove::kStep);
      return;
    }
    if (!position.is_forbidden(move.cell()))
      moves[move_count++] = {move.cell(), best - move.rating()};
  }
}

int Facts::breadth() const {
  int odds = 0;
  for (const ListedMove move : listed()) odds += kOddsByStep[move.shortfall() / ListedMove::kStep];
  return std::max(0, log2_sixteenths(odds) - log2_sixteenths(kOddsByStep[0]));
}

}  // namespace fivefold
