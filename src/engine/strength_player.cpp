// Weaker play that errs as people do. It thinks only of a few natural-looking moves, now and then
// overlooks a threat, and does not read far ahead. It never picks a move merely for being bad.
#include <algorithm>
#include <cmath>

#include "engine/player.h"
#include "eval/rated_position.h"
#include "lines/tactics.h"
#include "support/random.h"

namespace fivefold {
namespace {

// Everything here changes smoothly with the strength.
struct Skill {
  explicit Skill(double strength)
      : sees_four(0.85 + strength / 100),
        sees_three(0.35 + strength / 60),
        whim(1 + 4 * std::exp(-strength / 18)),
        candidates(std::exp2(strength * strength / 2000)),
        nodes(std::exp2(4 + strength / 6.5)) {}

  double sees_four;   // the chance of noticing a four of the opponent
  double sees_three;  // ... and any lesser threat, or a win that takes more than one move
  double whim;        // at 1, moves come to mind as often as the line scores say they are best
  double candidates;  // how many come to mind
  double nodes;       // for choosing among them
};

class StrengthPlayer : public Player {
 public:
  StrengthPlayer(const SharedNnue& nnue, std::uint64_t seed)
      : search_(make_search_player(nnue)), rated_(nnue), random_(seed) {}

  void configure(const Options& options) override {
    strength_ = options.strength;
    search_->configure(options);
    rated_.set_nnue(options.weights);
  }

  void forget() override { search_->forget(); }

  Report choose(const Situation& situation, const Limits& limits, const std::atomic<bool>& stop,
                const Reporter& reporter) override {
    // The line scores of an empty board are all alike, so the first stone is left to the search.
    const bool tries_its_best =
        strength_ == kFullStrength || limits.is_analysis() || situation.stone_count() == 0;
    return search_->choose(situation, tries_its_best ? limits : weakened(situation, limits), stop,
                           reporter);
  }

 private:
  Limits weakened(const Situation& situation, Limits limits) {
    rated_.set_up(situation);
    const Skill skill(strength_);
    const CellSet candidates = come_to_mind(noticed_moves(skill, limits.barred), skill);
    limits.barred.clear();
    for (const CellId cell : rated_.position().empty_cells()) {
      if (!candidates.contains(cell)) limits.barred.push_back(cell_of(cell));
    }
    const auto nodes = static_cast<std::uint64_t>(skill.nodes * (0.75 + random_.fraction() / 2));
    limits.max_nodes = limits.max_nodes == 0 ? nodes : std::min(limits.max_nodes, nodes);
    return limits;
  }

  // The best first. There is one whenever any legal move is not barred.
  std::vector<RatedMove> noticed_moves(const Skill& skill, const std::vector<Cell>& barred) {
    const Position& position = rated_.position();
    const auto allowed = [&](CellSet cells) {
      for (const Cell cell : barred) cells.erase(id_of(cell));
      return rated_.legal_moves(cells);
    };
    std::vector<RatedMove> moves = allowed(urgent_cells(skill));
    if (moves.empty()) moves = allowed(cells_near_stones(position));
    return moves.empty() ? allowed(position.empty_cells()) : moves;
  }

  // Empty if nothing is urgent, or it goes unnoticed.
  CellSet urgent_cells(const Skill& skill) {
    const Position& position = rated_.position();
    const StaticWin win = find_static_win(position);
    const double chance = faces_four(position) ? skill.sees_four : skill.sees_three;
    CellSet cells;
    if (win.plies != 1 && random_.fraction() >= chance) return cells;
    if (!win) return find_replies(position).cells;
    cells.insert(win.move);
    return cells;
  }

  // Draws moves by their line scores: the greatest after adding Gumbel noise.
  CellSet come_to_mind(std::vector<RatedMove> moves, const Skill& skill) {
    // The first stones are a matter of taste, and searching them would make all games alike.
    constexpr int kOpeningStones = 3;
    const bool opening = rated_.position().stones().size() < kOpeningStones;
    const auto count =
        opening ? 1 : static_cast<std::size_t>(skill.candidates + random_.fraction());
    // Without this, the many pointless cells together would outweigh the few sensible ones.
    constexpr std::size_t kPlausible = 12;
    moves.resize(std::min(moves.size(), kPlausible + count));
    for (RatedMove& move : moves) {
      const double noise = -std::log(-std::log(std::max(random_.fraction(), 1e-9)));
      move.add_to_rating(static_cast<int>(noise * skill.whim * kRatingPerLogit));
    }
    std::sort(moves.rbegin(), moves.rend());
    moves.resize(std::min(moves.size(), count));
    CellSet cells;
    for (const RatedMove move : moves) cells.insert(move.cell());
    return cells;
  }

  std::unique_ptr<Player> search_;
  RatedPosition rated_;
  Random random_;
  int strength_ = kFullStrength;
};

}  // namespace

std::unique_ptr<Player> make_strength_player(const SharedNnue& nnue, std::uint64_t seed) {
  return std::make_unique<StrengthPlayer>(nnue, seed);
}

}  // namespace fivefold
