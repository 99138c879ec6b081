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

CellSet allowed_among(const CellSet& cells, const Position& position, const Limits& limits) {
  CellSet allowed;
  for (const CellId cell : cells) {
    if (is_allowed(position, limits, cell)) allowed.insert(cell);
  }
  return allowed;
}

// The narrowest choice that still offers as many moves as were asked for.
CellSet root_cells(const Position& position, const Limits& limits) {
  if (!find_static_win(position)) {
    const CellSet replies = allowed_among(find_replies(position).cells, position, limits);
    if (replies.size() >= limits.line_count) return replies;
  }
  const CellSet near = allowed_among(cells_near_stones(position), position, limits);
  if (near.size() >= limits.line_count) return near;
  return allowed_among(position.empty_cells(), position, limits);
}

// Of moves with equal scores the first is kept. So when all lose at once, this order still blocks
// a four and leaves the opponent something to get wrong.
int urgency(const Position& position, CellId cell) {
  if (position.threat(cell, position.mover()) == Threat::five) return 2;
  return position.threat(cell, other(position.mover())) == Threat::five ? 1 : 0;
}

// It takes a few hundred nodes at most, so no clock is needed.
StaticWin quick_win(Position& position) {
  if (const StaticWin win = find_static_win(position)) return win;
  const Limits none;
  const std::atomic<bool> never = false;
  StopRule stop_rule(none, never);
  NodeCounter counter(stop_rule);
  return find_vcf(position, counter);
}

// What is known without a tree search. The evaluation means little while a four waits to be
// blocked, so it is taken after the move.
Score score_after(Workspace& workspace, const TranspositionTable& table, CellId move) {
  const TrialMove trial(workspace.position, move);
  if (const StaticWin win = quick_win(workspace.position)) return loss_in(win.plies + 1);
  const TableEntry stored = table.probe(workspace.position.key(), 1);
  const bool is_proved = stored.proves_at_least(kSlowestWin) || stored.proves_at_most(-kSlowestWin);
  if (is_proved || (stored.bound != Bound::none && !is_forced(stored.score))) return -stored.score;
  return -workspace.evaluator.evaluate(workspace.position);
}

}  // namespace

std::vector<Variation> list_root_moves(Workspace& workspace, const Limits& limits) {
  const Position& position = workspace.position;
  std::vector<RatedMove> moves(kMaxCells);
  moves.resize(
      workspace.evaluator.rate_moves(position, root_cells(position, limits), moves.data()));
  std::sort(moves.begin(), moves.end(), [&](RatedMove a, RatedMove b) {
    return std::pair(urgency(position, a.cell()), a) > std::pair(urgency(position, b.cell()), b);
  });

  const Score evaluation = workspace.evaluator.evaluate(position);
  std::vector<Variation> variations;
  variations.reserve(moves.size());
  for (const RatedMove move : moves) variations.push_back({evaluation, {cell_of(move.cell())}});
  return variations;
}

std::optional<Variation> obvious_move(Workspace& workspace, const TranspositionTable& table,
                                      const Limits& limits,
                                      const std::vector<Variation>& root_moves) {
  const Position& position = workspace.position;
  if (limits.line_count > 1) return std::nullopt;
  const StaticWin win = find_static_win(position);
  if (win && is_allowed(position, limits, win.move)) {
    return Variation{win_in(win.plies), {cell_of(win.move)}};
  }
  if (limits.analyse) return std::nullopt;

  const Cell centre = {position.width() / 2, position.height() / 2};
  if (position.stones().empty() && is_allowed(position, limits, id_of(centre))) {
    return Variation{root_moves[0].score, {centre}};
  }
  if (root_moves.size() > 1) return std::nullopt;
  const Cell only = root_moves[0].moves[0];
  return Variation{score_after(workspace, table, id_of(only)), {only}};
}

}  // namespace fivefold
