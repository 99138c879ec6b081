#include "search/facts.h"

#include <cassert>

namespace fivefold {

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
    facts.evaluation = static_cast<std::int16_t>(evaluator.evaluate(position));
    facts.threatened = !theirs(Threat::open_four).empty() || !theirs(Threat::four_three).empty();
    facts.their_attacks =
        std::min(theirs(Threat::four_and_more).size() + theirs(Threat::double_three).size(), 4);
  }
  return facts;
}

void Facts::note_win(StaticWin found) {
  moves[0] = {found.move, 0};
  win_plies = static_cast<std::uint8_t>(found.plies);
}

void Facts::list_replies(const Position& position, Pressure pressure,
                         std::span<RatedMove> replies) {
  assert(!is_listed && move_count == 0);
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

}  // namespace fivefold
