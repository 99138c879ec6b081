#include "search/root_search.h"

#include <algorithm>
#include <cassert>

#include "search/vcf.h"

namespace fivefold {
namespace {

CellSet all_root_cells(const RootMoves& moves) {
  CellSet cells = moves.reserve;
  for (const Variation& move : moves.listed) cells.insert(id_of(move.moves[0]));
  return cells;
}

bool scores_higher(const Variation& a, const Variation& b) {
  return a.score > b.score;
}

}  // namespace

RootSearch::RootSearch(Workspace& workspace, Tables& tables, StopRule& stop_rule,
                       const Board& board, const RootMoves& moves, int line_count)
    : position_(workspace.position),
      evaluator_(workspace.evaluator),
      margins_(workspace.margins),
      table_(tables.results),
      stop_rule_(stop_rule),
      counter_(stop_rule),
      tree_(workspace, tables, counter_),
      twins_(board, all_root_cells(moves)),
      root_(moves),
      line_count_(std::clamp(line_count, 1, static_cast<int>(moves.listed.size()))),
      prunes_(line_count_ == 1 && position_.empty_cells().size() > kEndgameCells) {
  add_moves(moves.listed);
  start_with_known_win();
}

bool RootSearch::deepen(int plies) {
  assert(position_.ply() == 0 && plies >= 1 && plies <= kMaxDepthPlies);
  for (int rank = 0; std::ssize(lines(rank)) < line_count_ && !counter_.stopped(); ++rank) {
    find_line(rank, plies * kPly);
    std::stable_sort(moves_.begin(), moves_.begin() + rank + 1, scores_higher);
  }
  if (counter_.stopped()) return false;
  finished_depth_ = plies;
  return true;
}

Report RootSearch::report() {
  counter_.report();
  const int depth = std::max(finished_depth_, 1);
  return {depth, std::max(depth, tree_.deepest_ply()), stop_rule_.nodes(), stop_rule_.elapsed(),
          lines(static_cast<int>(moves_.size()))};
}

std::vector<RootScore> RootSearch::root_scores() const {
  std::vector<RootScore> scores;
  for (const Variation& move : moves_) {
    const CellId cell = id_of(move.moves[0]);
    const std::optional<Score> score = latest_scores_[cell];
    if (!score) continue;
    for (const Variation& image : twins_.images_of(move)) {
      scores.push_back({image.moves[0], *score, shortfalls_[cell]});
    }
  }
  return scores;
}

Difficulty RootSearch::difficulty() const {
  const std::uint64_t on_best = nodes_spent_[id_of(moves_[0].moves[0])];
  return {static_cast<int>(100 * on_best / (counter_.nodes() + 1)), tree_.root_uncertainty()};
}

// As many lines as were asked for, if so many of the best moves give them with their twins.
std::vector<Variation> RootSearch::lines(int ranks) const {
  std::vector<Variation> lines;
  for (int rank = 0; rank < ranks && std::ssize(lines) < line_count_; ++rank) {
    for (const Variation& image : twins_.images_of(moves_[rank])) {
      if (std::ssize(lines) < line_count_) lines.push_back(image);
    }
  }
  return lines;
}

void RootSearch::add_moves(const std::vector<Variation>& moves) {
  CellSet present;
  for (const Variation& move : moves_) present.insert(id_of(move.moves[0]));
  for (const Variation& move : moves) {
    const Cell cell = twins_.representative(move.moves[0]);
    if (present.contains(id_of(cell))) continue;
    present.insert(id_of(cell));
    moves_.push_back({move.score, {cell}});
  }
  rate_moves();
}

void RootSearch::rate_moves() {
  CellSet cells;
  for (const Variation& move : moves_) cells.insert(id_of(move.moves[0]));
  std::vector<RatedMove> rated(moves_.size());
  evaluator_.rate_moves(position_, cells, rated.data());
  const int best = best_rating(rated);
  for (const RatedMove move : rated) shortfalls_[move.cell()] = best - move.rating();
}

// A win proved by an earlier search stands, even if there is no time to find it again. A VCF needs
// a look of its own, as inside the tree: the network may rate its first move too low to be tried.
void RootSearch::start_with_known_win() {
  const TableEntry stored = table_.probe(position_.key(), 0);
  if (stored.proves_at_least(kSlowestWin)) {
    put_win_first(stored.move, stored.score);
  } else if (const StaticWin win = find_quick_win(position_)) {
    put_win_first(win.move, win_in(win.plies));
  }
}

void RootSearch::put_win_first(CellId cell, Score score) {
  const auto winning = std::find_if(moves_.begin(), moves_.end(), [&](const Variation& move) {
    return move.moves[0] == twins_.representative(cell_of(cell));
  });
  if (winning == moves_.end()) return;
  winning->score = score;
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
  Score margin =
      depth < kAspirationDepthPlies * kPly
          ? 2 * kInfinite
          : scaled(margins_.aspiration_margin, tree_.root_uncertainty(), margins_.gap_slope);
  // Beta is never a loss: a move that reached it would seem lost, though it may be much better.
  Question question = {std::max(expected - margin, -kInfinite),
                       std::clamp(expected + margin, 1 - kSlowestWin, kInfinite), depth};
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

// Time may run out at any point, and no loss may then be left standing for moves not yet tried.
Score RootSearch::search_from(int rank, Question question) {
  const Score best = try_moves(rank, question);
  put_losses_last(rank);
  if (!root_.needs_reserve(moves_[rank].score)) return best;
  call_up_reserve();
  put_losses_last(rank);
  return counter_.stopped() ? best : search_from(rank, question);
}

Score RootSearch::try_moves(int rank, Question question) {
  assert(rank < std::ssize(moves_) && question.alpha < question.beta && !is_loss(question.beta));
  const auto first = moves_.begin() + rank;
  Score best = -kInfinite;
  for (auto move = first; move != moves_.end() && best < question.beta; ++move) {
    if (!is_loss(best) && can_wait(move->moves[0], question.depth)) continue;
    const Score score = score_root_move(move->moves[0], question, static_cast<int>(move - first));
    if (counter_.stopped()) break;
    best = std::max(best, score);
    latest_scores_[id_of(move->moves[0])] = score;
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
  return best;
}

// Most root moves are rated far below the best, and would take most of a shallow search's nodes.
bool RootSearch::can_wait(Cell move, Depth depth) const {
  return prunes_ && shortfalls_[id_of(move)] > margins_.root_shortfall_limit(depth);
}

// The slowest loss comes first among them, since it is the one that holds for all.
void RootSearch::put_losses_last(int rank) {
  const auto losses =
      std::stable_partition(moves_.begin() + rank, moves_.end(),
                            [](const Variation& move) { return !is_loss(move.score); });
  std::stable_sort(losses, moves_.end(), scores_higher);
}

void RootSearch::call_up_reserve() {
  std::vector<Variation> moves;
  for (const CellId cell : root_.reserve) moves.push_back({root_.reserve_score, {cell_of(cell)}});
  root_.reserve = {};
  add_moves(moves);
}

Score RootSearch::score_root_move(Cell move, Question question, int moves_tried) {
  if (position_.threat(id_of(move), position_.mover()) == Threat::five) return win_in(1);
  const Depth reduction = margins_.late_move_reduction(question.depth, moves_tried) +
                          margins_.root_rating_reduction(shortfalls_[id_of(move)]);
  question.depth -= kPly;
  const std::uint64_t nodes_before = counter_.nodes();
  const Score score = tree_.score_move(id_of(move), question,
                                       moves_tried == 0 ? std::nullopt : std::optional(reduction));
  nodes_spent_[id_of(move)] += counter_.nodes() - nodes_before;
  return score;
}

}  // namespace fivefold
