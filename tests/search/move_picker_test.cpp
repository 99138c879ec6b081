#include "search/move_picker.h"

#include <map>

#include "eval/nnue.h"
#include "helpers/catch.h"
#include "helpers/random_positions.h"

namespace fivefold {
namespace {

// How far each legal reply is rated below the best legal one.
std::map<CellId, int> plain_shortfalls(Workspace& workspace) {
  const CellSet cells = find_replies(workspace.position).cells;
  std::vector<RatedMove> moves(cells.size());
  workspace.evaluator.rate_moves(workspace.position, cells, moves.data());
  std::erase_if(moves,
                [&](RatedMove move) { return workspace.position.is_forbidden(move.cell()); });
  std::map<CellId, int> shortfalls;
  for (const RatedMove move : moves) shortfalls[move.cell()] = best_rating(moves) - move.rating();
  return shortfalls;
}

// A list holds each shortfall to within half a step, and the best one's too.
void check_picks(MovePicker picker, std::map<CellId, int> untaken, int most_shortfall) {
  int latest = 0;
  while (const std::optional<PickedMove> move = picker.next(most_shortfall)) {
    REQUIRE(untaken.contains(move->cell));
    REQUIRE(std::abs(move->shortfall - untaken[move->cell]) <= ListedMove::kStep);
    REQUIRE(move->shortfall >= latest - ListedMove::kStep);
    latest = move->shortfall;
    untaken.erase(move->cell);
  }
  for (const auto& [cell, shortfall] : untaken) {
    REQUIRE(shortfall > most_shortfall - ListedMove::kStep);
  }
}

}  // namespace

TEST_CASE("Each legal reply within the shortfall is picked once, in order", "[search]") {
  const Rule rule = GENERATE(from_range(kRules));
  const auto network = built_in_nnue()->network(rule);
  Random random(8);
  for (int checked = 0; checked < 25;) {
    const Situation situation = random_situation(rule, 12, random);
    const auto workspace =
        std::make_unique<Workspace>(*network, available_kernels().back(), situation);
    Facts facts = Facts::of(workspace->position, workspace->evaluator);
    if (facts.win() || facts.pressure() == Pressure::four) continue;
    ++checked;
    CAPTURE(rule, situation.board, situation.to_move);
    Path path(workspace->position);
    const std::map<CellId, int> shortfalls = plain_shortfalls(*workspace);
    facts.list_replies(workspace->position, workspace->evaluator);
    for (const int most : {random.below(600), MovePicker::kAnyShortfall}) {
      check_picks(MovePicker(*workspace, path, facts, kNoCell), shortfalls, most);
    }
  }
}

}  // namespace fivefold
