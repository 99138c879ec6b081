#include "search/tree_search.h"

#include <algorithm>
#include <cassert>

#include "search/vcf.h"

namespace fivefold {
namespace {

// Deep enough for any real line, and shallow enough for a thread's stack of 1 MB.
constexpr int kDeepestSearchedPly = 96;

// A move may be reduced to a leaf, so far below zero that the usual extensions leave it one.
constexpr Depth kLeafDepth = 1 - kPly;

// The evaluation, unless an earlier search has shown it to be too high or too low.
Score best_estimate(Score evaluation, const TableEntry& stored) {
  const bool is_known_better =
      stored.proves_at_least(evaluation) || stored.proves_at_most(evaluation);
  return is_known_better && !is_forced(stored.score) ? stored.score : evaluation;
}

// A transposition table cutoff.
bool table_answers(const TableEntry& stored, const Question& question) {
  if (question.is_principal()) return false;
  // A proved result holds at any depth.
  const bool deep_enough = stored.depth >= question.depth;
  return (stored.proves_at_least(question.beta) && (deep_enough || is_win(stored.score))) ||
         (stored.proves_at_most(question.alpha) && (deep_enough || is_loss(stored.score)));
}

}  // namespace

TreeSearch::TreeSearch(Workspace& workspace, Tables& tables, NodeCounter& counter)
    : workspace_(workspace),
      path_(workspace.position),
      margins_(workspace.margins),
      table_(tables.results),
      cache_(tables.facts),
      counter_(counter) {
  facts().evaluate(workspace.position, workspace.evaluator);
  frames_[0].evaluation = facts().evaluation;
}

Score TreeSearch::score_move(CellId move, Question question, std::optional<Depth> reduction) {
  path_.push(move);
  table_.prefetch(path_.key());
  recall_facts();
  if (reduction) {
    const int added_uncertainty = facts().uncertainty() - parent().facts.uncertainty();
    reduction = std::max(*reduction - margins_.relief(facts().threatened, added_uncertainty), 0);
  }
  const Score score = score_pushed_move(question, reduction);
  path_.pop();
  return score;
}

// A position that was met before costs neither the board nor the network.
void TreeSearch::recall_facts() {
  if (const std::optional<Facts> known = cache_.probe(path_.key())) {
    facts() = *known;
  } else {
    facts() = Facts::of(path_.position(), workspace_.evaluator);
    cache_.store(path_.key(), facts());
  }
  if (facts().pressure() != Pressure::four) return;
  // The network is not asked about a four, so its opinion of the position before stands.
  frames_[ply()].evaluation = -parent().evaluation;
  facts().half_uncertainty = parent().facts.half_uncertainty;
  cache_.prefetch(path_.key_after(facts().moves[0].cell()));
}

Score TreeSearch::score_pushed_move(Question question, std::optional<Depth> reduction) {
  const auto [alpha, beta, depth, expects_cut] = question;
  if (!reduction) return -search({-beta, -alpha, depth, !question.is_principal() && !expects_cut});

  const Depth reduced = std::max(depth - *reduction, std::min(depth, kLeafDepth));
  Score score = -search({-alpha - 1, -alpha, reduced, true});
  if (score > alpha && reduced < depth) score = -search({-alpha - 1, -alpha, depth, !expects_cut});
  if (score > alpha && score < beta) score = -search({-beta, -alpha, depth});
  return score;
}

std::vector<Cell> TreeSearch::expected_replies() const {
  std::vector<Cell> replies(frames_[1].line_length);
  std::transform(frames_[1].line.begin(), frames_[1].line.begin() + std::ssize(replies),
                 replies.begin(), cell_of);
  return replies;
}

Score TreeSearch::search(Question question) {
  assert(-kInfinite <= question.alpha && question.alpha < question.beta &&
         question.beta <= kInfinite);
  assert(ply() > 0 && ply() <= kDeepestSearchedPly);
  counter_.count_node();
  frames_[ply()].line_length = 0;
  deepest_ply_ = std::max(deepest_ply_, ply());

  if (const StaticWin win = facts().win()) return announce(win);
  if (path_.empty_count() == 0 || ply() >= kDeepestSearchedPly) return kDraw;
  if (facts().pressure() == Pressure::four) return answer_four(question);
  question.depth +=
      margins_.node_extension(facts().threatened, parent().facts.threatened, facts().uncertainty());
  const TableEntry stored = table_.probe(path_.key(), ply());
  if (table_answers(stored, question)) return stored.score;
  if (question.depth <= 0) return score_leaf(best_estimate(evaluation(), stored), question.beta);
  // Mate distance pruning: no static win is left, so nothing here beats a result that the root
  // already has.
  if (win_in(ply() + 3) <= question.alpha) return win_in(ply() + 3);
  if (loss_in(ply() + 4) >= question.beta) return loss_in(ply() + 4);
  return search_interior({question, kNoCell, stored});
}

Score TreeSearch::search_interior(Node node) {
  assert(node.depth > 0);
  if (node.stored.move != kNoCell) cache_.prefetch(path_.key_after(node.stored.move));
  evaluate(node);
  if (const std::optional<Score> score = score_without_moves(node)) return *score;
  if (const StaticWin win = vcf()) return store_win(announce(win), win.move, node.depth);

  // Internal iterative reduction: with no move from the table, the order is a guess and the node
  // has not mattered before.
  if (node.stored.move == kNoCell && node.depth > 3 * kPly)
    node.depth -= margins_.unknown_node_reduction;
  const Depth depth = node.depth;  // stored, since the same question would be reduced alike
  reduce_by_lead(node);
  if (const std::optional<Score> score = probcut(node)) return *score;
  if (const std::optional<Score> score = weigh_table_move(node)) return *score;
  search_moves(node);
  if (counter_.stopped()) return kDraw;
  learn_from(node);
  store(node, depth);
  return node.best;
}

// The block is forced, so it costs no depth.
Score TreeSearch::answer_four(Question question) {
  Score best = loss_in(ply() + 2);
  for (const ListedMove listed : facts().listed()) {
    const CellId block = listed.cell();
    if (!path_.is_empty(block)) continue;  // listed for another position with the same key
    const Score score = score_move(block, question, std::nullopt);
    if (score <= best) continue;
    best = score;
    if (question.is_principal()) extend_line(block);
    if (best >= question.beta) break;
    question.alpha = std::max(question.alpha, best);
  }
  return best;
}

// The quiescence search: stand pat on the evaluation, unless a VCF wins.
Score TreeSearch::score_leaf(Score evaluation, Score beta) {
  if (evaluation >= beta) return evaluation;
  const StaticWin win = vcf();
  return win ? announce(win) : evaluation;
}

Score TreeSearch::announce(StaticWin win) {
  assert(win.plies % 2 == 1 && path_.is_empty(win.move));
  Frame& frame = frames_[ply()];
  frame.line[0] = static_cast<std::int16_t>(win.move);
  frame.line_length = 1;
  return win_in(ply() + win.plies);
}

Score TreeSearch::evaluation() {
  const int contempt = ply() % 2 == 0 ? workspace_.contempt : -workspace_.contempt;
  const Score corrected = facts().evaluation + margins_.tempo +
                          workspace_.history.correction(path_, margins_) -
                          dread_of_draw(contempt, facts().uncertainty());
  return margins_.blended(corrected, -parent().evaluation);
}

void TreeSearch::evaluate(Node& node) {
  frames_[ply()].evaluation = node.evaluation = evaluation();
  assert(!is_forced(node.evaluation));
  node.prospects = {.uncertainty = facts().uncertainty(),
                    .improving = ply() > 2 && node.evaluation > frames_[ply() - 2].evaluation,
                    .threatened = facts().threatened != 0,
                    .their_attacks = facts().their_attacks};
  node.is_endgame = path_.empty_count() <= kEndgameCells;
}

// Reverse futility pruning and razoring: a node far outside the window is unlikely to come back
// into it.
std::optional<Score> TreeSearch::score_without_moves(const Node& node) {
  if (!node.may_be_cut()) return std::nullopt;
  const Score estimate = best_estimate(node.evaluation, node.stored);
  if (estimate - margins_.futility_margin(node.depth, node.beta, node.prospects) >= node.beta) {
    return (estimate + node.beta) / 2;
  }
  if (estimate + margins_.razor_margin(node.depth, node.prospects.uncertainty) < node.alpha)
    return score_leaf(estimate, node.beta);
  return std::nullopt;
}

// The network is not trained on positions that fours win, so it neither values them nor finds
// their move. One look makes up for that.
StaticWin TreeSearch::vcf() {
  if (facts().lacks_vcf) return {};
  const StaticWin win = find_vcf(path_.position(), counter_);
  if (win) facts().note_win(win);
  facts().lacks_vcf = !win;
  cache_.store(path_.key(), facts());
  return win;
}

void TreeSearch::reduce_by_lead(Node& node) const {
  if (!node.may_be_cut() || node.stored.proves_at_most(node.alpha)) return;
  const Depth reduction =
      margins_.lead_reduction(node.evaluation - node.beta, node.prospects.uncertainty);
  node.depth = std::max(node.depth - reduction, 1);
}

// ProbCut: a move that is far above beta in a shallow search will be above it in a deep one.
std::optional<Score> TreeSearch::probcut(const Node& node) {
  const CellId move = node.stored.move;
  const Depth depth = node.depth - margins_.probcut_reduction;
  const Score margin = scaled(margins_.probcut_margin, node.prospects.uncertainty);
  const Score target = node.beta + margin;
  if (!node.may_be_cut() || depth <= 0 || move == kNoCell || !path_.is_empty(move) ||
      node.stored.proves_at_most(target - 1)) {
    return std::nullopt;
  }
  const Score score = score_move(move, {target - 1, target, depth, true}, std::nullopt);
  if (score < target || counter_.stopped()) return std::nullopt;
  return is_win(score) ? store_win(score, move, depth) : score - margin;
}

// Singular extension: a shallow search of the other moves shows whether the table's move alone
// holds the score, and so how deep it is to be searched. If one of them reaches beta too, that
// settles the node (multi-cut).
std::optional<Score> TreeSearch::weigh_table_move(Node& node) {
  const TableEntry& stored = node.stored;
  if (node.depth < margins_.singular_depth || stored.depth < node.depth - 3 * kPly ||
      !stored.has(Bound::at_least) || is_forced(stored.score)) {
    return std::nullopt;
  }
  const Score target =
      stored.score - margins_.singular_margin(node.depth, node.prospects.uncertainty);
  Node others{{target - 1, target, node.depth / 2, node.expects_cut},
              stored.move,
              {},
              node.evaluation,
              node.prospects};
  MovePicker picker = pick_moves(kNoCell);
  try_moves(others, picker);
  if (others.best < target) {
    node.table_move_extension = margins_.singular_extension;
  } else if (target >= node.beta && !node.is_principal()) {
    return target;
  } else if (stored.score >= node.beta) {
    node.table_move_extension = -margins_.rivalled_reduction;
  }
  return std::nullopt;
}

MovePicker TreeSearch::pick_moves(CellId table_move) {
  if (!facts().is_listed) {
    facts().list_replies(path_.position(), workspace_.evaluator);
    cache_.store(path_.key(), facts());
  }
  const std::span<const ListedMove> listed = facts().listed();
  for (const ListedMove move : listed.first(std::min<std::size_t>(listed.size(), 4))) {
    cache_.prefetch(path_.key_after(move.cell()));
  }
  return {workspace_, path_, facts(), table_move};
}

void TreeSearch::search_moves(Node& node) {
  workspace_.history.forget_killer(ply() + 2);
  MovePicker picker = pick_moves(node.stored.move);
  node.extension = margins_.choice_extension(facts().breadth());
  try_moves(node, picker);
  if (is_loss(node.best) && node.best < node.beta && !counter_.stopped()) {
    confirm_loss(node, picker);
  }
}

void TreeSearch::try_moves(Node& node, MovePicker& picker) {
  while (const std::optional<PickedMove> move = next_move(node, picker)) {
    if (move->cell == node.excluded) continue;

    Question question = node;
    question.depth += extension(node, move->cell) - kPly;
    const Score score = score_move(move->cell, question, reduction(node, *move));
    if (counter_.stopped()) return;
    record(node, move->cell, score);
    if (node.best >= node.beta) return;
  }
}

// Every reply has lost, but a loss speaks for all legal moves. Under pressure the others are known
// to lose. Without it, a stone far from all others may stop two attacks where their lines cross.
void TreeSearch::confirm_loss(Node& node, MovePicker& picker) {
  const Pressure pressure = facts().pressure();
  if (pressure == Pressure::none) {
    picker.add_far_moves();
    try_moves(node, picker);
  }
  // Black with only forbidden cells left loses too. As in the solver, that counts as the quickest
  // loss without a four on the board.
  const Pressure left_out = pressure == Pressure::none ? Pressure::open_three : pressure;
  node.best = std::max(node.best, loss_in(ply() + static_cast<int>(left_out)));
}

// Late move pruning, by the count of moves and by their rating.
std::optional<PickedMove> TreeSearch::next_move(const Node& node, MovePicker& picker) const {
  if (is_loss(node.best) || node.is_endgame) return picker.next(MovePicker::kAnyShortfall);
  if (node.moves_tried >= margins_.move_count_limit(node.depth, node.prospects.improving))
    return std::nullopt;
  return picker.next(margins_.shortfall_limit(node.depth, node.alpha - node.evaluation,
                                              node.prospects.uncertainty));
}

// A move never comes free, though the position after it may earn more.
Depth TreeSearch::extension(const Node& node, CellId move) {
  return std::min(node.extension + (move == node.stored.move ? node.table_move_extension : 0),
                  kPly - 2);
}

// Late move reduction (LMR): the later a move comes, the shallower its first search.
std::optional<Depth> TreeSearch::reduction(const Node& node, PickedMove move) const {
  if (node.moves_tried == 0) return std::nullopt;
  if (node.is_endgame) return 0;
  Depth reduction = margins_.late_move_reduction(node.depth, node.moves_tried) +
                    margins_.rating_reduction(move.shortfall);
  if (node.expects_cut) reduction += margins_.cut_node_reduction;
  if (node.best_move != kNoCell) reduction += margins_.raised_alpha_reduction;
  return reduction;
}

void TreeSearch::record(Node& node, CellId move, Score score) {
  assert(score > -kInfinite && score < kInfinite);
  if (node.moves_tried < kTriedMovesKept) {
    node.tried[node.moves_tried] = static_cast<std::int16_t>(move);
  }
  ++node.moves_tried;
  node.best = std::max(node.best, score);
  if (score <= node.alpha) return;
  node.best_move = move;
  if (score >= node.beta) return;
  extend_line(move);
  node.alpha = score;
}

// A bound tells of the evaluation's error only if the evaluation lies on its wrong side.
void TreeSearch::learn_from(const Node& node) {
  History& history = workspace_.history;
  const bool is_cut = node.best >= node.beta;
  const Score error = node.best - node.evaluation;
  if (is_cut ? error > 0 : error < 0 || node.best_move != kNoCell) {
    history.note_error(path_, margins_, error, node.depth);
  }
  if (!is_cut || is_loss(node.best)) return;
  assert(node.best_move != kNoCell);
  const auto failed = std::span(node.tried).first(std::min(node.moves_tried - 1, kTriedMovesKept));
  history.note_refutation(path_, node.best_move, node.depth, failed);
}

void TreeSearch::store(const Node& node, Depth depth) {
  const Bound bound = node.best >= node.beta      ? Bound::at_least
                      : node.best_move != kNoCell ? Bound::exact
                                                  : Bound::at_most;
  table_.store(path_.key(), ply(), {bound, node.best, depth, node.best_move});
}

// The next search may have no time to find it again.
Score TreeSearch::store_win(Score score, CellId move, Depth depth) {
  table_.store(path_.key(), ply(), {Bound::at_least, score, depth, move});
  return score;
}

// This ply's line, its principal variation, becomes the move and the line found after it.
void TreeSearch::extend_line(CellId move) {
  Frame& frame = frames_[ply()];
  const Frame& next = frames_[ply() + 1];
  frame.line[0] = static_cast<std::int16_t>(move);
  frame.line_length = std::min(next.line_length + 1, kMaxLineLength);
  std::copy_n(next.line.begin(), frame.line_length - 1, frame.line.begin() + 1);
}

}  // namespace fivefold
