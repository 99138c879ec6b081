#include "solver/solver.h"

#include <algorithm>
#include <cassert>

#include "solver/proof_builder.h"
#include "solver/proof_search.h"

namespace fivefold {
namespace {

// Proof numbers find the win that is easiest to prove, detours and all. This spends about as much
// again on asking for shorter ones, and returns the plies of the best.
int shorten(ProofSearch& search, WinKind kind, int plies, Limits limits,
            const std::atomic<bool>& stop, std::uint64_t& nodes) {
  constexpr std::uint64_t kLeastNodes = 50'000;
  std::uint64_t budget = std::max(nodes, kLeastNodes);
  if (limits.max_nodes != 0) {
    if (nodes >= limits.max_nodes) return plies;
    budget = std::min(budget, limits.max_nodes - nodes);
  }
  limits.max_nodes = budget;
  StopRule stop_rule(limits, stop);
  NodeCounter counter(stop_rule);
  while (plies > 3) {
    search.ask(kind, plies - 2, counter);
    const StaticWin win = search.find_win();
    if (!win) break;
    plies = win.plies;
  }
  counter.report();
  nodes += stop_rule.nodes();
  return plies;
}

}  // namespace

Solution Solver::solve(const Game& game, WinKind widest, const Limits& limits,
                       const std::atomic<bool>& stop) {
  assert(!game.is_over());
  const Situation situation = situation_of(game);
  rated_.set_up(situation);
  ProofSearch search(rated_, situation, table_bytes_);
  StopRule stop_rule(limits, stop);
  NodeCounter counter(stop_rule);

  Solution solution;
  StaticWin win;
  for (const WinKind kind : {WinKind::fours, WinKind::threats, WinKind::any}) {
    if (kind > widest || win || counter.stopped()) break;
    solution.kind = kind;
    search.ask(kind, kMaxPlies - 1, counter);
    win = search.find_win();
    if (!win && search.was_exhaustive()) solution.ruled_out = kind;
  }
  counter.report();
  solution.nodes = stop_rule.nodes();
  if (solution.ruled_out == widest) solution.answer = SolveAnswer::no_win;
  if (!win) return solution;

  const int plies = shorten(search, solution.kind, win.plies, limits, stop, solution.nodes);
  solution.answer = SolveAnswer::win;
  solution.proof = Proof{game, build_proof(search, rated_.position(), solution.kind, plies)};
  return solution;
}

}  // namespace fivefold
