#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/margins.h"
#include "search/move_picker.h"
#include "search/stop_rule.h"
#include "search/tables.h"
#include "search/workspace.h"

namespace fivefold {

// What is asked of a position: its score, if that lies between alpha and beta, or else a bound.
struct Question {
  Score alpha;
  Score beta;
  Depth depth;
  bool expects_cut = false;

  // Only the principal variation is searched with an open window.
  bool is_principal() const { return beta - alpha > 1; }
};

// Alpha-beta below the root, for one thread, as a fail-soft principal variation search (PVS) in
// negamax form. Forced scores count their plies from the root, and are proved: moves are skipped
// only once one is known not to lose, and a loss is confirmed against every legal move.
class TreeSearch {
 public:
  // The position must be set up, and stay the root of every search.
  TreeSearch(Workspace& workspace, Tables& tables, NodeCounter& counter);

  // The move's score for the mover. All but a first move must earn a full search by passing a
  // reduced one with a closed (null) window. `question.depth` is what is left after the move.
  Score score_move(CellId move, Question question, std::optional<Depth> reduction);

  // The play expected after the latest move scored at the root, if its score was inside the window.
  std::vector<Cell> expected_replies() const;

  int deepest_ply() const { return deepest_ply_; }
  int root_uncertainty() const { return frames_[0].facts.uncertainty(); }

 private:
  static constexpr int kMaxLineLength = 48;
  static constexpr int kTriedMovesKept = 16;

  struct Node : Question {
    CellId excluded = kNoCell;  // searched without this move, to learn whether it is the only one
    TableEntry stored;
    Score evaluation = kDraw;
    Prospects prospects{};
    bool is_endgame = false;
    Depth extension = 0;  // of every move
    Depth table_move_extension = 0;
    Score best = -kInfinite;
    CellId best_move = kNoCell;  // only a move that raised alpha
    int moves_tried = 0;
    std::array<std::int16_t, kTriedMovesKept> tried{};

    bool may_be_cut() const { return !is_principal() && !is_endgame && !is_forced(beta); }
  };

  struct Frame {
    Facts facts;
    Score evaluation = kDraw;
    int line_length = 0;
    std::array<std::int16_t, kMaxLineLength> line{};
  };

  Score search(Question question);
  Score search_interior(Node node);

  Score score_pushed_move(Question question, std::optional<Depth> reduction);
  void recall_facts();
  StaticWin vcf();
  Score answer_four(Question question);
  Score score_leaf(Score evaluation, Score beta);
  Score announce(StaticWin win);

  Facts& facts() { return frames_[ply()].facts; }
  const Frame& parent() const { return frames_[ply() - 1]; }
  Score evaluation();
  void evaluate(Node& node);
  std::optional<Score> score_without_moves(const Node& node);
  void reduce_by_lead(Node& node) const;
  std::optional<Score> probcut(const Node& node);
  std::optional<Score> weigh_table_move(Node& node);

  MovePicker pick_moves(CellId table_move);
  void search_moves(Node& node);
  void try_moves(Node& node, MovePicker& picker);
  void confirm_loss(Node& node, MovePicker& picker);
  std::optional<PickedMove> next_move(const Node& node, MovePicker& picker) const;
  static Depth extension(const Node& node, CellId move);
  std::optional<Depth> reduction(const Node& node, PickedMove move) const;
  void record(Node& node, CellId move, Score score);

  void learn_from(const Node& node);
  void store(const Node& node, Depth depth);
  Score store_win(Score score, CellId move, Depth depth);
  void extend_line(CellId move);

  int ply() const { return path_.ply(); }

  Workspace& workspace_;
  Path path_;
  const Margins& margins_;
  TranspositionTable& table_;
  FactCache& cache_;
  NodeCounter& counter_;
  int deepest_ply_ = 0;
  std::array<Frame, kMaxPlies + 1> frames_;
};

}  // namespace fivefold
