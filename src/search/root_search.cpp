#include "search/root_search.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace fivefold {

RootSearch::RootSearch(Workspace& workspace, TranspositionTable& table, StopRule& stop_rule,
                       std::vector<Variation> moves, int line_count)
    : position_(workspace.position),
      table_(table),
      stop_rule_(stop_rule),
      counter_(stop_rule),
      tree_(workspace, table, counter_),
      moves_(std::move(moves)),
      line_count_(std::clamp(line_count, 1, static_cast<int>(moves_.size()))) {
  rate_moves(workspace.evaluator);
  recall_win();
}

bool RootSearch::deepen(int plies) {
  assert(position_.ply() == 0 && plies >= 1 && plies <= kMaxDepthPlies);
  for (int rank = 0; rank < line_count_ && !counter_.stopped(); ++rank) {
    find_line(rank, plies * kPly);
    std::stable_sort(moves_.begin(), moves_.begin() + rank + 1,
                     [](const Variation& a, const Variation& b) { return a.score > b.score; });
  }
  if (counter_.stopped()) return false;
  finished_depth_ = plies;
  return true;
}

Report RootSearch::report() {
  counter_.report();
  const int depth = std::max(finished_depth_, 1);
  return {depth,
          std::max(depth, tree_.deepest_ply()),
          stop_rule_.nodes(),
          stop_rule_.elapsed(),
          {moves_.begin(), moves_.begin() + line_count_}};
}

void RootSearch::rate_moves(Evaluator& evaluator) {
  CellSet cells;
  for (const Variation& move : moves_) cells.insert(id_of(move.moves[0]));
  std::vector<RatedMove> rated(moves_.size());
  evaluator.rate_moves(position_, cells, rated.data());
  const int best = std::max_element(rated.begin(), rated.end())->rating();
  for (const RatedMove move : rated) shortfalls_[move.cell()] = best - move.rating();
}

// A win proved by an earlier search stands, even if there is no time to find it again.
void RootSearch::recall_win() {
  const TableEntry stored = table_.probe(position_.key(), 0);
  if (!stored.proves_at_least(kSlowestWin)) return;
  const auto winning = std::find_if(moves_.begin(), moves_.end(), [&](const Variation& move) {
    return id_of(move.moves[0]) == stored.move;
  });
  if (winning == moves_.end()) return;
  winning->score = stored.score;
  std::rotate(moves_.begin(), winning, winning + 1);
}

// Brings the best of the moves from `rank` on to that rank. The aspiration window starts narrow
// around the last depth's score, and widens until the score falls inside.
void RootSearch::find_line(int rank, Depth depth) {
  const Score expected = moves_[rank].score;
  if (is_win(expected)) {
    search_from(rank, {expected - 1, kInfinite, depth});
    return;
  }
  Score margin = depth < kAspirationDepthPlies * kPly ? 2 * kInfinite : kAspirationMargin;
  Question question = {std::max(expected - margin, -kInfinite),
                       std::min(expected + margin, kInfinite), depth};
  for (;; margin *= 2) {
    const Score score = search_from(rank, question);
    if (counter_.stopped() || (score > question.alpha && score < question.beta)) return;
    if (score <= question.alpha) {
      question.alpha = is_loss(score) ? -kInfinite : std::max(score - margin, -kInfinite);
    } else {
      question.beta = is_win(score) ? kInfinite : std::min(score + margin, kInfinite);
    }
  }
}

Score RootSearch::search_from(int rank, Question question) {
  assert(rank < std::ssize(moves_) && question.alpha < question.beta);
  const auto first = moves_.begin() + rank;
  Score best = -kInfinite;
  for (auto move = first; move != moves_.end() && best < question.beta; ++move) {
    const Score score = score_root_move(move->moves[0], question, static_cast<int>(move - first));
    if (counter_.stopped()) break;
    best = std::max(best, score);
    if (is_loss(score)) move->score = score;
    if (score <= question.alpha) continue;

    question.alpha = score;
    move->score = score;
    move->moves.resize(1);
    if (score < win_in(1)) {
      for (const Cell reply : tree_.expected_replies()) move->moves.push_back(reply);
    }
    std::rotate(first, move, move + 1);
  }
  // Time may run out before another move is shown to be better than one that is proved lost.
  std::stable_partition(first, moves_.end(),
                        [](const Variation& move) { return !is_loss(move.score); });
  return best;
}

Score RootSearch::score_root_move(Cell move, Question question, int moves_tried) {
  if (position_.threat(id_of(move), position_.mover()) == Threat::five) return win_in(1);
  const Depth reduction = late_move_reduction(question.depth, moves_tried) +
                          root_rating_reduction(shortfalls_[id_of(move)]);
  question.depth -= kPly;
  return tree_.score_move(id_of(move), question,
                          moves_tried == 0 ? std::nullopt : std::optional(reduction));
}

}  // namespace fivefold
