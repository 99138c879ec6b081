// The shortest win, every winning move and every defence, against brute force.
#include <algorithm>
#include <array>

#include "helpers/boards.h"
#include "helpers/brute_force.h"
#include "helpers/catch.h"
#include "helpers/forced_games.h"
#include "helpers/plain_threats.h"
#include "solver/solver.h"

namespace fivefold {
namespace {

constexpr std::size_t kSetterTableBytes = 1 << 20;

template <class Test>
std::vector<Cell> legal_moves_where(const Game& game, const Test& test) {
  std::vector<Cell> moves = game.board().cells_with(Stone::none);
  std::erase_if(moves,
                [&](Cell move) { return game.judge(move) == Verdict::forbidden || !test(move); });
  return moves;
}

Situation situation_with(const Game& game, Cell move) {
  Situation situation = situation_of(game);
  situation.play(move);
  return situation;
}

// To the game's end. The spare plies are for wins in which Black runs out of legal moves.
int all_plies(const Game& game) {
  return game.board().count(Stone::none) + 4;
}

constexpr std::array<WinKind, 3> kWinKinds = {WinKind::fours, WinKind::threats, WinKind::any};

int threat_plies_of(WinKind kind) {
  return kind == WinKind::fours ? 1 : kAnyWinByFours;
}

bool wins_with(const Game& game, Cell move, WinKind kind, int plies) {
  if (kind == WinKind::any) return forces_five(situation_of(game), move, plies);
  return game.judge(move) == Verdict::wins ||
         loses_to_plain_threats(situation_with(game, move), threat_plies_of(kind), plies);
}

bool is_won(const Situation& situation, WinKind kind, int plies) {
  return kind == WinKind::any ? can_force_five(situation, plies)
                              : wins_by_plain_threats(situation, threat_plies_of(kind), plies);
}

// Few enough cells are left for brute force, and most have a win for one side or the other.
Game lively_game(Rule rule, int most_empty, Random& random) {
  for (;;) {
    Game game = packed_game(rule, random.between(4, most_empty), random);
    if (game.is_over() || game.is_stuck() || game.board().count(Stone::none) > most_empty) continue;
    Situation passed = situation_of(game);
    passed.to_move = other(passed.to_move);
    if (random.below(12) == 0 || can_force_five(situation_of(game), 7) ||
        can_force_five(passed, 7)) {
      return game;
    }
  }
}

// With so many empty cells, brute force can follow only fours to the end.
Game open_game(Rule rule, Random& random) {
  return crowded_game(rule, 7, 7, random.between(14, 24), random);
}

}  // namespace

TEST_CASE("the shortest win and its first moves are those of brute force", "[solver][slow]") {
  Random random(1);
  Solver solver(built_in_nnue(), kSetterTableBytes);
  const std::atomic<bool> never = false;
  const WinKind kind = GENERATE(WinKind::threats, WinKind::fours, WinKind::any);
  int long_wins = 0;
  for (const Rule rule : kRules) {
    for (int round = 0; round < (kind == WinKind::any ? 80 : 160); ++round) {
      const bool is_open = round % 4 == 0 && kind != WinKind::threats;
      const Game game = is_open ? open_game(rule, random) : lively_game(rule, 9, random);
      CAPTURE(rule_name(rule), game.board(), colour_name(game.to_move()), kind);
      const int most = is_open && kind != WinKind::fours ? 5 : all_plies(game);
      int plies = 1;
      while (plies <= most && !is_won(situation_of(game), kind, plies)) plies += 2;
      if (plies > most && most < all_plies(game)) continue;

      const Solution solution = solver.solve(game, kind, {}, never, {true, true});
      REQUIRE(solution.answer == (plies <= most ? SolveAnswer::win : SolveAnswer::no_win));
      if (plies > most) continue;
      REQUIRE(solution.is_shortest);
      REQUIRE(solution.plies == plies);
      const int spare = plies - static_cast<int>(solution.checked.line.size());
      REQUIRE((spare == 0 || (spare == 2 && has_fouls(rule, other(game.to_move())))));
      REQUIRE(solution.winning_moves == legal_moves_where(game, [&](Cell move) {
                return wins_with(game, move, kind, plies);
              }));
      long_wins += plies >= 5 ? 1 : 0;
    }
  }
  CHECK(long_wins >= 10);
}

TEST_CASE("the winning moves are those of brute force, also without some", "[solver][slow]") {
  Random random(2);
  Solver solver(built_in_nnue(), kSetterTableBytes);
  const std::atomic<bool> never = false;
  int choices = 0;
  std::array<int, kWinKinds.size()> gains{};  // over the narrower kind
  for (const Rule rule : kRules) {
    for (int round = 0; round < 30; ++round) {
      const Game game = lively_game(rule, 9, random);
      std::size_t narrower = 0;
      for (const WinKind kind : kWinKinds) {
        CAPTURE(rule_name(rule), game.board(), colour_name(game.to_move()), kind);
        const auto found = [&](const Limits& limits) {
          const Solution solution = solver.solve(game, kind, limits, never, {.all_moves = true});
          REQUIRE(solution.undecided_moves.empty());
          REQUIRE(solution.proof.has_value() == !solution.winning_moves.empty());
          return solution.winning_moves;
        };
        std::vector<Cell> winning = legal_moves_where(
            game, [&](Cell move) { return wins_with(game, move, kind, all_plies(game)); });
        REQUIRE(found({}) == winning);
        gains[static_cast<std::size_t>(kind)] += winning.size() > narrower ? 1 : 0;
        narrower = winning.size();
        if (winning.empty()) continue;

        Limits limits;
        limits.barred = {winning[random.below(static_cast<int>(winning.size()))]};
        std::erase(winning, limits.barred[0]);
        REQUIRE(found(limits) == winning);
        choices += winning.empty() ? 0 : 1;
      }
    }
  }
  CHECK(choices >= 30);
  for (const int gain : gains) CHECK(gain > 0);
}

TEST_CASE("a short limit is spent on the likeliest defences", "[solver]") {
  Game game(Rule::freestyle, 15, 15);
  game.play_all(parse_moves("h8a1i8o1j8"));
  Limits limits;
  limits.max_nodes = 100;
  const std::atomic<bool> never = false;
  const Danger danger =
      Solver(built_in_nnue(), kSetterTableBytes).find_danger(game, WinKind::fours, limits, never);
  CHECK(danger.defences == parse_moves("g8k8"));
  CHECK(danger.undecided.size() > 100);
}

TEST_CASE("the threat and its defences are those of brute force", "[solver][slow]") {
  Random random(3);
  Solver solver(built_in_nnue(), kSetterTableBytes);
  const std::atomic<bool> never = false;
  int threats = 0;
  for (const Rule rule : kRules) {
    for (int round = 0; round < 90; ++round) {
      const WinKind kind = kWinKinds[round % 3];
      const Game game = round % 6 == 0 ? open_game(rule, random) : lively_game(rule, 9, random);
      CAPTURE(rule_name(rule), game.board(), colour_name(game.to_move()), kind);
      Situation passed = situation_of(game);
      passed.to_move = other(passed.to_move);
      const Danger danger = solver.find_danger(game, kind, {}, never);
      REQUIRE(danger.threat.answer ==
              (is_won(passed, kind, all_plies(game)) ? SolveAnswer::win : SolveAnswer::no_win));
      REQUIRE(danger.undecided.empty());
      REQUIRE(danger.defences == legal_moves_where(game, [&](Cell move) {
                return danger.threat.proof &&
                       (game.judge(move) == Verdict::wins ||
                        !is_won(situation_with(game, move), kind, all_plies(game)));
              }));
      threats += danger.threat.proof ? 1 : 0;
    }
  }
  CHECK(threats >= 75);
}

}  // namespace fivefold
