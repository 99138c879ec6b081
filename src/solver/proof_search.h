// Depth-first proof-number search (df-pn): always work on the position that is cheapest for
// settling the root, and keep the tree only in the table. Proof-number search, and its use on
// sequences of threats to solve gomoku, follow Allis.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "eval/rated_position.h"
#include "lines/tactics.h"
#include "solver/proof_table.h"
#include "solver/solver.h"
#include "solver/threat_moves.h"

namespace fivefold {

// The attacker is the side to move at ply 0.
class ProofSearch {
 public:
  // `rated` must have been set up with `root`.
  ProofSearch(RatedPosition& rated, const Situation& root, std::size_t table_bytes);

  // Sets the question: is there a win of this kind whose five comes by ply `horizon`? Earlier wins
  // are remembered, so the kinds must not narrow. The counter must outlive the question.
  void ask(WinKind kind, int horizon, NodeCounter& counter);

  // Answers it for the present position, with the attacker to move.
  StaticWin find_win();

  // The same, but sooner where a few fours will do.
  StaticWin find_win_by_shortcut();

  // Whether finding no win meant that there is none, at any distance.
  bool was_exhaustive() const { return !counter_->stopped() && !horizon_reached_; }

 private:
  // What is known of a position, from its mover's side.
  struct Status {
    ProofNumbers numbers;
    StaticWin win;  // the attacker's, if it is proved
  };
  struct Child {
    CellId move;
    std::uint32_t cost;  // for being rated below the best move
    Status status;
  };
  // The moves that need a search. All others are no attack, or lose within `plies`.
  struct Choice {
    CellSet cells;
    int plies = 0;
    // Where every empty cell is a defence: a guess at how many of them will need a search.
    std::uint32_t breadth = 0;
  };

  Status search(ProofNumbers bounds);
  Status search_children(const Choice& choice, ProofNumbers bounds);
  static std::pair<Child*, std::uint32_t> most_promising(std::vector<Child>& children);
  std::uint32_t difficulty();
  Child new_child(RatedMove move, RatedMove best);
  void widen(std::vector<Child>& children, const std::vector<RatedMove>& moves);
  Status combine(const std::vector<Child>& children, int other_plies) const;

  StaticWin static_win() const;
  StaticWin quick_win();
  std::optional<Choice> attacks() const;
  std::optional<Choice> defences();

  bool attacking() const { return position_.ply() % 2 == 0; }
  int plies_left() const { return horizon_ - position_.ply(); }
  static Status won(StaticWin win, bool attacker_moves);
  static Status not_won(bool attacker_moves);

  std::optional<Status> recall(std::uint64_t key, int ply) const;
  void remember(const Status& status, std::uint64_t work);

  RatedPosition& rated_;
  Position& position_;
  ThreatTest threat_test_;
  ProofTable table_;
  NodeCounter* counter_ = nullptr;
  std::uint64_t visits_ = 0;
  WinKind kind_ = WinKind::fours;
  int horizon_ = 0;
  std::uint8_t question_ = 0;  // there are fewer questions than plies
  bool horizon_reached_ = false;
};

}  // namespace fivefold
