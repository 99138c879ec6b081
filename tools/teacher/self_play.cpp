#include "tools/teacher/self_play.h"

#include <algorithm>
#include <cmath>

#include "lines/tactics.h"
#include "tools/teacher/fours.h"

namespace fivefold::teacher {
namespace {

constexpr double kBalanceWidth = 0.17;
constexpr double kUnbalancedChance = 0.03;
// Calm games reach late positions; wild ones show what follows a mistake.
constexpr std::array<double, 3> kWildRates = {0.02, 0.09, 0.2};
constexpr float kDeadDraw = 0.8F;
constexpr double kDeadDrawStopChance = 0.1;
constexpr float kLikelyWin = 0.7F;

Situation empty_situation(League league) {
  return {Board(league.side, league.side), league.rule, Colour::black, {}};
}

}  // namespace

SelfPlay::SelfPlay(const LineTable& table, int league, SearchSize size, std::uint64_t seed)
    : league_(league),
      size_(size),
      random_(seed),
      position_(table, empty_situation(kLeagues[league])),
      record_(kLeagues[league]) {
  start_game();
}

void SelfPlay::advance(Questions& questions, Harvest& harvest) {
  const std::size_t asked_before = questions.leaves.size();
  while (questions.leaves.size() == asked_before) step(questions, harvest);
}

void SelfPlay::start_game() {
  while (position_.ply() > 0) position_.undo();
  line_.clear();
  record_.clear();
  search_.reset();
  root_ = std::make_unique<Node>();
  is_in_opening_ = true;
  wild_rate_ = kWildRates[random_.below(kWildRates.size())];
  play_opening();
}

// Random stones in a small square, which is more often at an edge than at any other place.
void SelfPlay::play_opening() {
  const int stones = random_.between(2, 10);
  const int span = random_.between(stones <= 5 ? 3 : 4, 7);
  const int room = position_.width() - span;
  const auto place = [&] { return std::clamp(random_.between(-1, room + 1), 0, room); };
  const Cell corner{place(), place()};
  for (int tries = 0; tries < 100 && position_.ply() < stones; ++tries) {
    const CellId cell = id_of(corner + Cell{random_.below(span), random_.below(span)});
    if (!position_.empty_cells().contains(cell) || position_.is_forbidden(cell) ||
        position_.threat(cell, position_.mover()) == Threat::five) {
      continue;
    }
    position_.play(cell);
    line_.push_back(cell);
    record_.add_unsearched(cell);
  }
}

bool SelfPlay::accepts_opening() {
  const double lead = (root_->guess - 0.5) / kBalanceWidth;
  return root_->has_guess && random_.fraction() < std::exp(-lead * lead) + kUnbalancedChance;
}

void SelfPlay::step(Questions& questions, Harvest& harvest) {
  if (!root_->is_open) open_node(*root_, position_);
  if (root_->needs_guess()) {
    ask(*root_, questions);
  } else if (is_in_opening_) {
    is_in_opening_ = false;
    if (!accepts_opening()) start_game();
  } else if (root_->move_count() == 0) {
    finish_game({root_->value, root_->proven == Proven::draw ? 1.0F : 0.0F}, harvest);
  } else if (root_->move_count() == 1) {
    const CellId move =
        root_->untried.empty() ? root_->children[0]->reached_by.move : root_->untried[0].move;
    record_.add_unsearched(move);
    play(move);
  } else {
    if (!search_) search_.emplace(*root_, size_);
    if (round_.empty()) round_ = search_->next_round(random_);
    if (round_.empty()) play_searched_move(harvest);
    for (; !round_.empty() && !questions.is_full(); round_.pop_back()) {
      visit(*round_.back(), questions);
    }
  }
}

void SelfPlay::visit(Node& start, Questions& questions) {
  position_.play(start.reached_by.move);
  if (Node* leaf = descend(start, position_)) ask(*leaf, questions);
  while (position_.ply() > static_cast<int>(line_.size())) position_.undo();
}

void SelfPlay::ask(Node& leaf, Questions& questions) {
  const std::size_t root_ply = line_.size();
  for (int age = position_.ply() - static_cast<int>(root_ply); age-- > 0;) {
    line_.push_back(position_.recent_move(age));
  }
  write_input(questions.free_inputs, league_, position_, line_, leaf);
  line_.resize(root_ply);
  questions.free_inputs = questions.free_inputs.subspan(input_bytes(position_.width()));
  questions.leaves.push_back(&leaf);
}

void SelfPlay::play_searched_move(Harvest& harvest) {
  const Judgement judgement = judge_root(*root_);
  const bool is_proven = root_->proven != Proven::none;
  // The side that is ahead errs more often, which keeps more games open.
  const bool is_wild = !is_proven && random_.fraction() < 2 * wild_rate_ * judgement.value;
  const CellId move = is_wild ? sample_wild_move(*root_, random_) : judgement.best;
  const bool is_tactical = faces_four(position_) || (judgement.value > kLikelyWin &&
                                                     wins_by_fours(position_, Effort::thorough));
  const Outlook outlook{judgement.value, is_proven ? 0 : root_->draw_chance};

  const std::span<std::uint8_t> sample = record_.add_searched(
      is_tactical ? LabelledMove(move) : LabelledMove(move, judgement.best, judgement.value),
      outlook, move == judgement.best);
  write_input(sample, league_, position_, line_, *root_);
  write_policy(sample, position_.width(), judgement.policy);
  play(move);
  if (!is_wild && outlook.draw_chance > kDeadDraw && random_.fraction() < kDeadDrawStopChance) {
    finish_game({1 - outlook.score, outlook.draw_chance}, harvest);
  }
}

// Keeps the part of the tree below the move.
void SelfPlay::play(CellId move) {
  const Node* const next = &child_for(*root_, move);
  const auto is_next = [&](const auto& child) { return child.get() == next; };
  std::unique_ptr<Node> kept =
      std::move(*std::find_if(root_->children.begin(), root_->children.end(), is_next));
  root_ = std::move(kept);
  root_->parent = nullptr;
  search_.reset();
  position_.play(move);
  line_.push_back(move);
}

void SelfPlay::finish_game(Outlook last, Harvest& harvest) {
  record_.finish(last, harvest);
  start_game();
}

}  // namespace fivefold::teacher
