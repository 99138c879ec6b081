#include "search/root_moves.h"

#include <algorithm>

#include "lines/tactics.h"
#include "search/vcf.h"

namespace fivefold {
namespace {

bool is_allowed(const Position& position, const Limits& limits, CellId cell) {
  return !position.is_forbidden(cell) && std::find(limits.barred.begin(), limits.barred.end(),
                                                   cell_of(cell)) == limits.barred.end();
}

CellSet allowed_cells(const Position& position, const Limits& limits) {
  CellSet allowed;
  for (const CellId cell : position.empty_cells()) {
    if (is_allowed(position, limits, cell)) allowed.insert(cell);
  }
  return allowed;
}

// The narrowest choice that still offers as many moves as were asked for.
CellSet root_cells(const Position& position, const Replies& replies, const CellSet& allowed,
                   int line_count) {
  CellSet cells;
  for (const CellSet& more : {replies.cells, cells_near_stones(position)}) {
    cells |= more;
    cells &= allowed;
    if (cells.size() >= line_count) return cells;
  }
  return allowed;
}

// Of moves with equal scores the first is kept. So when all lose at once, this order still blocks
// a four and leaves the opponent something to get wrong.
int urgency(const Position& position, CellId cell) {
  if (position.threat(cell, position.mover()) == Threat::five) return 2;
  return position.threat(cell, other(position.mover())) == Threat::five ? 1 : 0;
}

// What is known without a tree search. The evaluation means little while a four waits to be
// blocked, so it is taken after the move.
Score score_after(Workspace& workspace, const TranspositionTable& table, CellId move) {
  const Position& position = workspace.position;
  if (position.threat(move, position.mover()) == Threat::five) return win_in(1);
  const TrialMove trial(workspace.position, move);
  if (position.empty_cells().empty()) return kDraw;
  if (const StaticWin win = find_quick_win(workspace.position)) return loss_in(win.plies + 1);
  const TableEntry stored = table.probe(position.key(), 1);
  const bool is_proved = stored.proves_at_least(kSlowestWin) || stored.proves_at_most(-kSlowestWin);
  if (is_proved || (stored.bound != Bound::none && !is_forced(stored.score))) return -stored.score;
  return -workspace.evaluator.evaluate(position);
}

}  // namespace

RootMoves list_root_moves(Workspace& workspace, const Limits& limits) {
  const Position& position = workspace.position;
  const Replies replies = find_static_win(position) ? Replies() : find_replies(position);
  const CellSet allowed = allowed_cells(position, limits);
  std::vector<RatedMove> moves(kMaxCells);
  moves.resize(workspace.evaluator.rate_moves(
      position, root_cells(position, replies, allowed, limits.line_count), moves.data()));
  std::sort(moves.begin(), moves.end(), [&](RatedMove a, RatedMove b) {
    return std::pair(urgency(position, a.cell()), a) > std::pair(urgency(position, b.cell()), b);
  });

  const Score evaluation = workspace.evaluator.evaluate(position);
  RootMoves root{{}, allowed};
  for (const RatedMove move : moves) {
    root.listed.push_back({evaluation, {cell_of(move.cell())}});
    root.reserve.erase(move.cell());
  }
  if (replies.pressure != Pressure::none) {
    root.reserve_score = loss_in(static_cast<int>(replies.pressure));
  }
  return root;
}

std::optional<Variation> obvious_move(Workspace& workspace, const TranspositionTable& table,
                                      const Limits& limits, const RootMoves& root_moves) {
  const Position& position = workspace.position;
  if (limits.line_count > 1) return std::nullopt;
  const StaticWin win = find_static_win(position);
  if (win && is_allowed(position, limits, win.move)) {
    return Variation{win_in(win.plies), {cell_of(win.move)}};
  }
  if (limits.analyse) return std::nullopt;

  const Cell centre = {position.width() / 2, position.height() / 2};
  if (position.stones().empty() && is_allowed(position, limits, id_of(centre))) {
    return Variation{root_moves.listed[0].score, {centre}};
  }
  const bool others_lose = root_moves.reserve.empty() || is_loss(root_moves.reserve_score);
  if (root_moves.listed.size() > 1 || !others_lose) return std::nullopt;
  const Cell only = root_moves.listed[0].moves[0];
  const Score score = score_after(workspace, table, id_of(only));
  if (root_moves.needs_reserve(score)) return std::nullopt;
  return Variation{score, {only}};
}

}  // namespace fivefold
