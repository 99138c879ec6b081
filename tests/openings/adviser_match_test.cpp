// What the adviser is worth. It takes minutes, so ctest leaves it out; docs/openings.md has the
// command.
#include <iostream>

#include "analysis/analyst.h"
#include "game/symmetry.h"
#include "helpers/catch.h"
#include "openings/adviser.h"
#include "support/in_order.h"

namespace fivefold {
namespace {

constexpr int kNodesAChoice = 100'000;
constexpr int kNodesAMove = 5'000;  // on average

// How the adviser's opponent makes its opening choices.
enum class Rival : std::uint8_t { random, greedy };

class RuleGame {
 public:
  RuleGame(OpeningRule rule, Rival rival, std::int64_t number)
      : rival_(rival),
        random_(number),
        adviser_opens_(number % 2 == 0),
        game_(zoned_stones(rule) > 0       ? Rule::renju
              : rule == OpeningRule::swap2 ? Rule::standard
                                           : Rule::freestyle,
              15, 15),
        state_(opening_after(rule, game_, 0, {}, {})) {
    searcher_.resize_table(4 << 20);
  }

  // The adviser's, in half points.
  int play() {
    while (!state_.duty().is_none()) {
      const bool advises = state_.opener_decides == adviser_opens_;
      state_ = state_.after(advises                   ? advised()
                            : rival_ == Rival::random ? random_choice()
                                                      : greedy_choice());
    }
    game_.play_all(state_.situation.moves);
    const Colour own =
        state_.opener_decides == adviser_opens_ ? game_.to_move() : other(game_.to_move());
    constexpr std::size_t kDrawnAt = 150;
    while (!game_.is_over() && game_.moves().size() < kDrawnAt) {
      // With a fixed limit, the same opening would always give the same game.
      const std::uint64_t nodes = kNodesAMove / 2 + random_.below(kNodesAMove);
      game_.play(best(situation_of(game_), nodes, 1, {})[0].moves[0]);
    }
    const std::optional<Colour> winner = game_.winner();
    return !winner ? 1 : winner == own ? 2 : 0;
  }

 private:
  std::vector<Variation> best(const Situation& situation, std::uint64_t nodes, int count,
                              std::vector<Cell> barred) {
    Limits limits;
    limits.max_nodes = nodes;
    limits.line_count = count;
    limits.barred = std::move(barred);
    return searcher_.search(situation, limits, never_).best;
  }

  Choice advised() {
    Limits limits;
    limits.max_nodes = kNodesAChoice;
    limits.line_count = lines_to_pick_from(state_);
    const Search search = [&](const Situation& now, const Limits& within) {
      return searcher_.search(now, within, never_);
    };
    Judge judge(search, nnue_, limits, never_, random_.next());
    return pick_choice(state_, advise(judge, state_), random_);
  }

  std::vector<Cell> outside_zone(const Situation& situation) const {
    std::vector<Cell> cells = situation.board.cells_with(Stone::none);
    std::erase_if(cells, [&](Cell cell) {
      return situation.stone_count() >= zoned_stones(state_.rule) ||
             is_in_zone(situation.board, cell, situation.stone_count());
    });
    return cells;
  }

  std::vector<Cell> stones_by(int count,
                              const std::function<Cell(const Situation&)>& choose) const {
    Situation situation = state_.situation;
    for (int i = 0; i < count; ++i) situation.play(choose(situation));
    return {situation.moves.end() - count, situation.moves.end()};
  }

  template <class Item>
  Item any_of(const std::vector<Item>& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  // Any legal choice, as `analyse` lists them: taking the colour to move includes the move.
  Choice random_choice() {
    const Duty duty = state_.duty();
    if (duty.keep) return {Choice::Kind::keep, {any_of(state_.offers)}};
    const auto anywhere = [&](const Situation& now) {
      return any_of(all_cells_but(now.board, outside_zone(now)));
    };
    std::vector<Choice> choices;
    if (duty.stones > 0)
      choices.push_back(
          {Choice::Kind::add_stones, stones_by(duty.stones, anywhere), any_fifths(duty)});
    if (duty.offers > 0) choices.push_back({Choice::Kind::offer, any_offers(duty.offers)});
    if (duty.swap) {
      const Choice::Kind stay = Choice::taking(state_.situation.to_move);
      const Duty then = state_.after({stay}).duty();
      if (then.offers == 0) choices.push_back({stay, stones_by(1, anywhere), any_fifths(then)});
      choices.push_back({Choice::taking(other(state_.situation.to_move))});
    }
    return any_of(choices);
  }

  int any_fifths(const Duty& duty) {
    return duty.most_fifths == 0 ? 0 : random_.between(1, std::min(duty.most_fifths, 8));
  }

  std::vector<Cell> any_offers(int count) {
    const Board& board = state_.situation.board;
    std::vector<Cell> cells = all_cells_but(board, with_repeated_twins(board, {}));
    for (int i = 0; i < count; ++i)
      std::swap(cells[i], cells[random_.between(i, static_cast<int>(cells.size()) - 1)]);
    cells.resize(count);
    return cells;
  }

  // The best move for whichever colour it places, and the colour that is ahead on the board.
  Choice greedy_choice() {
    const Duty duty = state_.duty();
    const Situation& situation = state_.situation;
    // Other limits keep its games from being all alike.
    const std::uint64_t nodes = kNodesAChoice / 4 + random_.below(kNodesAChoice / 2);
    if (duty.keep) {
      const auto lines = best(situation, nodes, static_cast<int>(state_.offers.size()),
                              all_cells_but(situation.board, state_.offers));
      return {Choice::Kind::keep, {lines.back().moves[0]}};
    }
    if (duty.swap) {
      const bool is_ahead = best(situation, nodes, 1, {})[0].score >= kDraw;
      return {Choice::taking(is_ahead ? situation.to_move : other(situation.to_move))};
    }
    if (duty.offers > 0) {
      Choice offer = {Choice::Kind::offer};
      for (const Variation& line :
           best(situation, nodes, duty.offers, with_repeated_twins(situation.board, {}))) {
        offer.moves.push_back(line.moves[0]);
      }
      return offer;
    }
    const auto strongest = [&](const Situation& now) {
      return best(now, nodes, 1, outside_zone(now))[0].moves[0];
    };
    // Black would offer as few as it can, and White ask for as many.
    return {Choice::Kind::add_stones, stones_by(duty.stones, strongest),
            std::min(duty.most_fifths, situation.to_move == Colour::black ? 1 : 8)};
  }

  Rival rival_;
  Random random_;
  bool adviser_opens_;
  Game game_;
  OpeningState state_;
  SharedNnue nnue_ = built_in_nnue();
  Searcher searcher_{nnue_};
  const std::atomic<bool> never_ = false;
};

// In percent, over 50 games in each seat.
struct SeatScores {
  int opening = 0;
  int answering = 0;

  double mean() const { return (opening + answering) / 2.0; }
};

std::ostream& operator<<(std::ostream& out, SeatScores scores) {
  return out << scores.mean() << "% (" << scores.opening << "% as opener, " << scores.answering
             << "% otherwise)";
}

SeatScores adviser_scores(OpeningRule rule, Rival rival) {
  SeatScores scores;
  int played = 0;
  const auto make_worker = [&] {
    return [&](std::int64_t number) { return RuleGame(rule, rival, number).play(); };
  };
  run_in_order(0, 100, core_count(), make_worker, [&](int half_points) {
    (played++ % 2 == 0 ? scores.opening : scores.answering) += half_points;
    return true;
  });
  return scores;
}

// Against random choices, then against greedy ones.
std::pair<SeatScores, SeatScores> printed_scores(OpeningRule rule) {
  const SeatScores random = adviser_scores(rule, Rival::random);
  const SeatScores greedy = adviser_scores(rule, Rival::greedy);
  std::cout << opening_rule_name(rule) << ": " << random << " against random choices, " << greedy
            << " against greedy ones" << std::endl;
  return {random, greedy};
}

}  // namespace

TEST_CASE("The adviser beats random choices and greedy ones", "[.adviser-match]") {
  for (const OpeningRule rule : kOpeningRules) {
    if (rule == OpeningRule::swap1) continue;
    const auto [random, greedy] = printed_scores(rule);
    CHECK(random.mean() >= 80);
    CHECK(greedy.mean() > 50);
  }
}

TEST_CASE("Under swap1 the adviser opens evenly and takes the better colour", "[.adviser-match]") {
  constexpr int kError = 14;  // two standard deviations of 50 games, at most
  const auto [random, greedy] = printed_scores(OpeningRule::swap1);
  // After an even stone, whoever takes the colour that seems better has gained nothing.
  CHECK(greedy.opening >= 50 - kError);
  // A random rival spoils half of its games by a random move. The others are even, so 75% is the
  // most that can be expected, and only if every such move is punished.
  CHECK(random.opening > 50);
  // Neither rival looks for an even stone, so one of the colours is better.
  CHECK(random.answering > 50 + kError);
  CHECK(greedy.answering > 50 + kError);
  CHECK(greedy.mean() > 50);
}

}  // namespace fivefold
