#include "solver/proof_search.h"

#include <algorithm>
#include <cassert>
#include <span>

#include "search/vcf.h"
#include "solver/threat_moves.h"

namespace fivefold {
namespace {

constexpr std::uint32_t kNever = ProofNumbers::kNever;
constexpr int kQuickestWithoutFive = 3;

// Only a settled position may reach kNever.
std::uint32_t add_work(std::uint32_t a, std::uint32_t b) {
  assert(a <= kNever && b <= kNever);
  return a == kNever || b == kNever ? kNever : std::min(a + b, kNever - 1);
}

// Staying with a child until it is clearly worse than the next saves switching back and forth (the
// 1 + epsilon trick).
std::uint32_t with_slack(std::uint32_t work) {
  return std::min(work + work / 4 + 1, kNever);
}

}  // namespace

ProofSearch::ProofSearch(RatedPosition& rated, std::size_t table_bytes)
    : rated_(rated), position_(rated.position()), table_(table_bytes) {}

void ProofSearch::ask(Scope scope, int horizon, NodeCounter& counter) {
  assert(horizon > 0 && horizon <= kLongestWin);
  scope_ = scope;
  horizon_ = horizon;
  counter_ = &counter;
  question_ = 4 * horizon + static_cast<int>(scope);
}

StaticWin ProofSearch::find_win() {
  assert(counter_ != nullptr && attacking());
  return search({kNever, kNever}).win;
}

StaticWin ProofSearch::find_win_among(const CellSet& moves) {
  assert(counter_ != nullptr && attacking());
  for (const CellId five : position_.cells_making(Threat::five, position_.mover())) {
    if (moves.contains(five)) return {five, 1};
  }
  if (plies_left() < kQuickestWithoutFive) return {};
  return search_children({moves, kQuickestWithoutFive}, {kNever, kNever}).win;
}

StaticWin ProofSearch::find_win_by_shortcut() {
  if (const StaticWin win = static_win()) return win;
  const std::optional<Status> known = recall(position_.key(), position_.ply());
  if (known && known->win) return known->win;
  const StaticWin win = quick_win();
  return win ? win : find_win();
}

// Works until one of the numbers reaches its bound.
ProofSearch::Status ProofSearch::search(ProofNumbers bounds) {
  counter_->count_node();
  const std::uint64_t first_visit = visits_++;
  if (attacking()) {
    // A win by fours would make a threat of every move, and so it is looked for first.
    const StaticWin win = scope_ == Scope::threats ? quick_win() : static_win();
    if (win) return won(win, true);
  }
  const std::optional<Choice> choice = attacking() ? attacks() : defences();
  if (counter_->stopped()) return {};  // the choice may be incomplete
  const Status status = choice ? search_children(*choice, bounds) : not_won(attacking());
  remember(status, visits_ - first_visit);
  return status;
}

ProofSearch::Status ProofSearch::search_children(const Choice& choice, ProofNumbers bounds) {
  const std::vector<RatedMove> moves = rated_.legal_moves(choice.cells);
  std::vector<Child> children;
  children.reserve(moves.size());
  if (choice.breadth == 0) {
    for (const RatedMove move : moves) children.push_back(new_child(move, moves[0]));
  }
  for (;;) {
    widen(children, moves);
    Status status = combine(children, choice.plies);
    ProofNumbers& numbers = status.numbers;
    if (children.size() < moves.size()) numbers.failure = add_work(numbers.failure, choice.breadth);
    if (numbers.success >= bounds.success || numbers.failure >= bounds.failure ||
        counter_->stopped()) {
      return status;
    }
    const auto [best, second] = most_promising(children);
    const std::uint32_t limit = std::min(bounds.success, with_slack(second));
    const TrialMove move(position_, best->move);
    best->status = search({bounds.failure - numbers.failure + best->status.numbers.success,
                           limit == kNever ? kNever : limit - best->cost});
  }
}

// The most-proving child, through which the mover's success looks cheapest, and the work through
// the next best.
std::pair<ProofSearch::Child*, std::uint32_t> ProofSearch::most_promising(
    std::vector<Child>& children) {
  assert(!children.empty());
  Child* best = &children.front();
  std::uint32_t second = kNever;
  const auto work = [](const Child& child) {
    return add_work(child.status.numbers.failure, child.cost);
  };
  for (Child& child : std::span(children).subspan(1)) {
    second = std::min(second, std::max(work(child), work(*best)));
    if (work(child) < work(*best)) best = &child;
  }
  return {best, second};
}

// How much harder a proof looks from here than from a position that is as good as won.
std::uint32_t ProofSearch::difficulty() {
  constexpr int kAsGoodAsWon = 7 * kPointsPerLogit;
  if (faces_four(position_)) return 1;
  const int shortfall = kAsGoodAsWon - (attacking() ? rated_.evaluate() : -rated_.evaluate());
  const int logits = std::clamp(shortfall / kPointsPerLogit, 0, 10);
  return 1 + logits * logits;
}

ProofSearch::Child ProofSearch::new_child(RatedMove move, RatedMove best) {
  constexpr int kMostCost = 16;
  constexpr std::uint32_t kUsualDefences = 3;
  constexpr std::uint32_t kCostOfStraying = 200;
  const int cost = std::min((best.rating() - move.rating()) / kRatingPerLogit, kMostCost);
  Child child{move.cell(), static_cast<std::uint32_t>(cost), {}};
  const std::uint64_t key = position_.key_after(child.move);
  const bool follows_model = is_won_in_model(key);
  if (attacking() && is_won_in_model(position_.key())) {
    child.cost = follows_model ? 0 : child.cost + kCostOfStraying;
  }
  if (const std::optional<Status> known = recall(key, position_.ply() + 1)) {
    child.status = *known;
  } else if (follows_model) {
    child.status.numbers = {1, 1};
  } else if (attacking()) {
    const bool is_four = position_.threat(child.move, position_.mover()) >= Threat::four;
    child.status.numbers.failure = difficulty() * (is_four ? 1 : kUsualDefences) * (1 + cost);
  } else {
    child.status.numbers.success = difficulty();
  }
  return child;
}

// Where every cell is a defence, most lose to a few fours, and the best rated usually settle the
// matter. So they are taken in order, and only until a few stand that need a search.
void ProofSearch::widen(std::vector<Child>& children, const std::vector<RatedMove>& moves) {
  constexpr int kOpenDefences = 2;
  if (children.size() == moves.size()) return;
  auto open = std::count_if(children.begin(), children.end(),
                            [](const Child& child) { return !child.status.win; });
  while (open < kOpenDefences && children.size() < moves.size()) {
    Child& child = children.emplace_back(new_child(moves[children.size()], moves[0]));
    if (!recall(position_.key_after(child.move), position_.ply() + 1)) {
      const TrialMove defence(position_, child.move);
      counter_->count_node();
      if (const StaticWin win = quick_win()) child.status = won(win, true);
      remember(child.status, 1);
    }
    if (!child.status.win) ++open;
  }
}

// The mover needs one child in which the opponent fails, and fails if there is none.
ProofSearch::Status ProofSearch::combine(const std::vector<Child>& children,
                                         int other_plies) const {
  ProofNumbers numbers{kNever, 0};
  StaticWin quickest;
  int slowest = other_plies;
  for (const auto& [move, cost, status] : children) {
    const std::uint32_t work = status.numbers.failure;
    numbers.success = std::min(numbers.success, work == 0 ? 0 : add_work(work, cost));
    numbers.failure = add_work(numbers.failure, status.numbers.success);
    if (!status.win) continue;
    const int plies = status.win.plies + 1;
    if (!quickest || plies < quickest.plies) quickest = {move, plies};
    slowest = std::max(slowest, plies);
  }
  if (attacking() && quickest) return won(quickest, true);
  if (!attacking() && numbers.failure == 0) return won({kNoCell, slowest}, false);
  return {numbers, {}};
}

StaticWin ProofSearch::static_win() const {
  const StaticWin win = find_static_win(position_);
  if (!win || win.plies > plies_left()) return {};
  const bool is_four = position_.threat(win.move, position_.mover()) >= Threat::four;
  return is_four || scope_ != Scope::fours ? win : StaticWin{};
}

// The search's VCF may end in a double three, which is no win by fours.
StaticWin ProofSearch::quick_win() {
  if (scope_ == Scope::fours || find_static_win(position_)) return static_win();
  StaticWin win = faces_four(position_) ? StaticWin() : find_vcf(position_, *counter_);
  if (!win && scope_ == Scope::threats) win = fours_.find_win(position_, *counter_);
  return win.plies <= plies_left() ? win : StaticWin{};
}

std::optional<ProofSearch::Choice> ProofSearch::attacks() {
  assert(attacking());
  if (plies_left() <= kLongestWinWithFewAttacks) note_horizon();
  if (plies_left() < kQuickestWithoutFive) return std::nullopt;
  const Replies replies = find_replies(position_);
  CellSet cells = replies.cells;
  if (scope_ == Scope::fours) {
    cells &= find_fours(position_);
  } else if (replies.pressure == Pressure::none) {
    cells = free_attacks();
  }
  if (cells.empty()) return std::nullopt;
  return Choice{cells, kQuickestWithoutFive};
}

// Where the attacker has nothing to answer.
CellSet ProofSearch::free_attacks() {
  if (const std::optional<CellSet> few = find_quick_attacks(position_, plies_left())) return *few;
  if (scope_ == Scope::any) return position_.empty_cells();
  CellSet cells = cells_making_at_least(position_, Shape::narrow_open_two);
  if (scope_ == Scope::threats) cells |= fours_.find_preparations(position_, *counter_);
  return cells;
}

// Nothing if the defender is safe, or the attacker's move was outside the scope.
std::optional<ProofSearch::Choice> ProofSearch::defences() {
  constexpr std::uint32_t kThreatBreadth = 6;
  constexpr std::uint32_t kQuietBreadth = 24;
  constexpr int kPliesIfStuck = 2;  // as if a move were made, and answered by five
  assert(!attacking() && plies_left() >= kPliesIfStuck);
  if (position_.empty_cells().empty() || find_static_win(position_)) return std::nullopt;
  if (scope_ == Scope::fours && !faces_four(position_)) return std::nullopt;
  const Replies replies = find_replies(position_);
  const int pressure_plies = static_cast<int>(replies.pressure);
  if (pressure_plies != 0 && pressure_plies <= plies_left()) {
    return Choice{replies.cells, pressure_plies};
  }
  if (!could_lose_within(position_, plies_left())) return std::nullopt;
  const bool threatened = is_threatened();
  if (!threatened && scope_ != Scope::any) return std::nullopt;
  return Choice{position_.empty_cells(), kPliesIfStuck,
                threatened ? kThreatBreadth : kQuietBreadth};
}

bool ProofSearch::is_threatened() {
  const TrialPass pass(position_);
  // The search's own VCF is much quicker to say no.
  if (scope_ != Scope::threats && !find_static_win(position_) && !find_vcf(position_, *counter_)) {
    return false;
  }
  return static_cast<bool>(fours_.find_win(position_, *counter_));
}

ProofSearch::Status ProofSearch::won(StaticWin win, bool attacker_moves) {
  return {not_won(!attacker_moves).numbers, win};
}

ProofSearch::Status ProofSearch::not_won(bool attacker_moves) {
  return {attacker_moves ? ProofNumbers{kNever, 0} : ProofNumbers{0, kNever}, {}};
}

bool ProofSearch::is_won_in_model(std::uint64_t key) const {
  if (model_difference_ == 0) return false;
  const ProofEntry* const entry = table_.find(key ^ model_difference_);
  return entry != nullptr && holds_win(*entry, 0);
}

bool ProofSearch::holds_win(const ProofEntry& entry, int ply) const {
  return entry.plies != 0 && ply + static_cast<int>(entry.plies) <= horizon_ &&
         static_cast<Scope>(entry.scope) <= scope_;
}

// A position comes only ever at one ply, so its numbers hold for the whole question.
std::optional<ProofSearch::Status> ProofSearch::recall(std::uint64_t key, int ply) const {
  const ProofEntry* const entry = table_.find(key);
  if (entry == nullptr) return std::nullopt;
  if (holds_win(*entry, ply)) {
    return won({static_cast<CellId>(entry->move), static_cast<int>(entry->plies)}, ply % 2 == 0);
  }
  if (entry->question != question_) return std::nullopt;
  return Status{entry->numbers, {}};
}

void ProofSearch::remember(const Status& status, std::uint64_t work) {
  assert(status.win.plies <= kMaxPlies);
  assert(!status.win || status.win.plies % 2 == (attacking() ? 1 : 0));
  ProofEntry& entry = table_.claim(position_.key());
  entry.work = static_cast<std::uint32_t>(std::min<std::uint64_t>(entry.work + work, kNever));
  if (!status.win) {
    entry.numbers = status.numbers;
    entry.question = question_;
  } else if (!holds_win(entry, position_.ply()) ||
             status.win.plies < static_cast<int>(entry.plies)) {
    entry.move = attacking() ? status.win.move : 0;
    entry.plies = status.win.plies;
    entry.scope = static_cast<std::uint32_t>(scope_);
  }
}

}  // namespace fivefold
