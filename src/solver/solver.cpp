#include "solver/solver.h"

#include <algorithm>
#include <cassert>

#include "solver/prover.h"

namespace fivefold {
namespace {

std::vector<Cell> moves_to_try(const Game& game, const std::vector<Cell>& barred) {
  std::vector<Cell> moves = game.board().cells_with(Stone::none);
  std::erase_if(moves, [&](Cell cell) {
    return game.judge(cell) == Verdict::forbidden ||
           std::find(barred.begin(), barred.end(), cell) != barred.end();
  });
  return moves;
}

CellSet set_of_cells(const std::vector<Cell>& cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(id_of(cell));
  return set;
}

Game with_turn_given_away(const Game& game) {
  const Board& board = game.board();
  return {game.rule(), board.width(), board.height(),
          Diagram{board.cells_with(Stone::black), board.cells_with(Stone::white),
                  other(game.to_move())}};
}

}  // namespace

// The questions about one position, which share their tables and their budget.
class Solver::Inquiry {
 public:
  // The attacker is to move in `game`, with which the solver's position must be set up.
  Inquiry(Solver& solver, const Game& game, WinKind widest, const Limits& limits,
          const std::atomic<bool>& stop)
      : game_(game),
        moves_(moves_to_try(game, limits.barred)),
        goal_{situation_of(game), widest},
        key_(solver.rated_.position().key()),
        budget_(limits, stop),
        // Only a search for any moves needs a second table.
        prover_(solver.nnue_, solver.rated_, solver.table_bytes_ / (widest == WinKind::any ? 2 : 1),
                budget_) {
    if (!limits.barred.empty()) goal_.first_moves = set_of_cells(moves_);
  }

  std::uint64_t nodes() const { return budget_.nodes(); }

  Solution solve(Demands demands) {
    Attempt attempt{goal_};
    prover_.settle(attempt);
    Solution solution;
    solution.kind = attempt.kind();
    solution.ruled_out = attempt.ruled_out;
    if (attempt.win) {
      keep_proof(attempt.is_led ? attempt : without_detours(attempt), solution);
    } else {
      solution.answer = attempt.answer();
    }
    if (demands.shortest && solution.proof) find_shortest(attempt.scope, solution);
    if (demands.all_moves && solution.answer != SolveAnswer::no_win) {
      find_winning_moves(demands, solution);
    }
    solution.nodes = nodes();
    return solution;
  }

  // `defended` is the same position with the other side to move, and `moves` are its legal ones.
  void find_defences(const Game& defended, const std::vector<RatedMove>& moves, Danger& danger) {
    std::vector<Attempt> attempts;
    for (const RatedMove rated : moves) {
      const Cell move = cell_of(rated.cell());
      Game next = defended;
      next.play(move);
      if (next.is_over()) {
        danger.defences.push_back(move);
      } else {
        attempts.push_back(
            {{.situation = situation_of(next), .widest = goal_.widest, .model = key_}});
      }
    }
    take_turns(attempts, [](const Attempt&) {});
    for (const Attempt& attempt : attempts) {
      const Cell move = attempt.goal.situation.moves.back();
      if (attempt.answer() == SolveAnswer::no_win) danger.defences.push_back(move);
      if (attempt.answer() == SolveAnswer::unknown) danger.undecided.push_back(move);
    }
    for (std::vector<Cell>* const cells : {&danger.defences, &danger.undecided}) {
      std::sort(cells->begin(), cells->end(), [](Cell a, Cell b) { return id_of(a) < id_of(b); });
    }
  }

 private:
  // Proof numbers find the win that is easiest to prove, detours and all. This spends about as much
  // again on asking for shorter ones.
  Attempt without_detours(Attempt best) {
    constexpr std::uint64_t kLeastNodes = 50'000;
    const std::uint64_t last_node = nodes() + std::max(nodes(), kLeastNodes);
    while (best.win.plies > 3) {
      Attempt shorter{best.goal, best.scope};
      shorter.goal.plies = best.win.plies - 2;
      shorter.goal.widest = best.kind();
      while (prover_.can_advance(shorter) && shorter.scope == best.scope && nodes() < last_node) {
        prover_.advance(shorter);
      }
      if (!shorter.win || shorter.is_led) break;
      best = shorter;
    }
    return best;
  }

  // No win lies in a scope that is narrower than `scope`.
  void find_shortest(Scope scope, Solution& solution) {
    for (;;) {
      Attempt shorter{goal_, scope};
      shorter.goal.plies = solution.plies - 2;
      if (shorter.goal.plies > 0) prover_.settle(shorter);
      solution.is_shortest = shorter.goal.plies <= 0 || shorter.answer() == SolveAnswer::no_win;
      if (!shorter.win || !keep_proof(shorter, solution)) return;
    }
  }

  void find_winning_moves(Demands demands, Solution& solution) {
    Goal goal = goal_;
    if (demands.shortest && solution.proof) goal.plies = solution.plies;
    CellSet winning;
    if (solution.proof) winning.insert(id_of(solution.checked.line[0]));
    std::vector<Attempt> attempts;
    for (const Cell move : moves_) {
      goal.first_moves = set_of_cells({move});
      attempts.push_back({.goal = goal, .is_open = !winning.contains(id_of(move))});
    }
    take_turns(attempts, [&](const Attempt& attempt) {
      Solution other;
      if (keep_proof(attempt, other)) winning.insert(attempt.win.move);
    });
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      if (winning.contains(id_of(moves_[i]))) {
        solution.winning_moves.push_back(moves_[i]);
      } else if (attempts[i].answer() != SolveAnswer::no_win) {
        solution.undecided_moves.push_back(moves_[i]);
      }
    }
  }

  // So that a hard question does not take the time of the easy ones after it.
  template <class OnWin>
  void take_turns(std::vector<Attempt>& attempts, const OnWin& on_win) {
    for (bool has_advanced = true; has_advanced;) {
      has_advanced = false;
      for (Attempt& attempt : attempts) {
        if (!prover_.can_advance(attempt)) continue;
        prover_.advance(attempt);
        has_advanced = true;
        if (attempt.win) on_win(attempt);
      }
    }
  }

  // False if the proof could not be written out within the budget, or is too large to check.
  bool keep_proof(const Attempt& attempt, Solution& solution) {
    Proof proof{game_, prover_.write_out(attempt)};
    if (proof.steps.empty()) return false;
    try {
      solution.checked = check_proof(proof);
    } catch (const ProofTooLarge&) {
      return false;
    }
    solution.proof = std::move(proof);
    solution.answer = SolveAnswer::win;
    solution.kind = attempt.kind();
    const int if_stuck = has_fouls(game_.rule(), other(game_.to_move())) ? 2 : 0;
    solution.plies = std::min<int>(attempt.win.plies, std::ssize(solution.checked.line) + if_stuck);
    return true;
  }

  const Game& game_;
  std::vector<Cell> moves_;  // that the attacker may start with
  Goal goal_;
  std::uint64_t key_;
  Budget budget_;
  Prover prover_;
};

Solution Solver::solve(const Game& game, WinKind widest, const Limits& limits,
                       const std::atomic<bool>& stop, Demands demands) {
  rated_.set_up(situation_of(game));
  return Inquiry(*this, game, widest, limits, stop).solve(demands);
}

Danger Solver::find_danger(const Game& game, WinKind widest, const Limits& limits,
                           const std::atomic<bool>& stop) {
  assert(!game.is_over() || game.is_stuck());
  // The likeliest come first, so that a short limit is not spent on the corners.
  rated_.set_up(situation_of(game));
  const std::vector<RatedMove> moves = rated_.legal_moves(rated_.position().empty_cells());
  const Game passed = with_turn_given_away(game);
  rated_.set_up(situation_of(passed));
  Inquiry inquiry(*this, passed, widest, limits, stop);
  Danger danger;
  danger.threat = inquiry.solve({});
  if (danger.threat.proof) inquiry.find_defences(game, moves, danger);
  danger.threat.nodes = inquiry.nodes();
  return danger;
}

}  // namespace fivefold
