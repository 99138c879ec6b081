#include "tools/train/self_play.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "eval/rated_move.h"
#include "lines/position.h"
#include "search/pacer.h"
#include "tools/train/soft_policy.h"

namespace fivefold {
namespace {

// Long runs of level scores late in a game teach nothing and cost most of its time.
struct DrawWatch {
  bool is_dead_draw(const Game& game, Score score) {
    level_moves = std::abs(score) < margin ? level_moves + 1 : 0;
    return game.moves().size() >= fewest_stones && level_moves >= fewest_level_moves;
  }

  Score margin;
  std::size_t fewest_stones;
  int fewest_level_moves;
  int level_moves = 0;
};

// A match needs many games more than it needs each played out.
constexpr DrawWatch kSelfPlayDraws = {20, 80, 10};
constexpr DrawWatch kMatchDraws = {40, 50, 6};
constexpr Score kWinningLead = 600;

bool goes_on(const Game& game) {
  return !game.is_over() && game.moves().size() < kMaxPlies;
}

std::optional<Colour> proved_winner(const Game& game, Score score) {
  if (!is_forced(score)) return std::nullopt;
  return is_win(score) ? game.to_move() : other(game.to_move());
}

// By the ratings alone, as the search tries its moves: it must also judge what follows a move that
// only looks good.
CellId tempting_move(const Report& report, Random& random) {
  const auto odds = [](const RootScore& root) {
    return std::exp(static_cast<float>(-root.shortfall) / (kSoftTemperature * kRatingPerLogit));
  };
  float total = 0;
  for (const RootScore& root : report.root_scores) total += odds(root);
  double left = total * random.fraction();
  for (const RootScore& root : report.root_scores) {
    left -= odds(root);
    if (left < 0) return id_of(root.move);
  }
  return id_of(report.best[0].moves[0]);
}

int half_points_of_black(Game game, const std::array<Contestant*, 2>& players) {
  for (Contestant* const player : players) player->start_game();
  DrawWatch draw_watch = kMatchDraws;
  Score opponents_score = kDraw;
  while (goes_on(game)) {
    const Report report = players[index_of(game.to_move())]->think(game);
    if (report.best.empty()) return 0;  // only Black can be left without a legal move
    const Variation& best = report.best[0];
    std::optional<Colour> winner = proved_winner(game, best.score);
    if (std::min(best.score, -opponents_score) > kWinningLead) winner = game.to_move();
    if (winner) return winner == Colour::black ? 2 : 0;
    if (draw_watch.is_dead_draw(game, best.score)) break;
    opponents_score = best.score;
    game.play(best.moves[0]);
  }
  return 1;
}

}  // namespace

Allowance Allowance::times(double factor) const {
  const auto scaled = [factor]<class Amount>(Amount amount) {
    return static_cast<Amount>(std::ceil(static_cast<double>(amount) * factor));
  };
  return {scaled(nodes), scaled(milliseconds), scaled(game_milliseconds)};
}

Contestant::Contestant(const SharedNnue& nnue, const Leagues& leagues, Allowance allowance)
    : searcher_(nnue), allowance_(allowance) {
  for (const GameKind& league : leagues) networks_.push_back(nnue->network(league.rule));
  searcher_.resize_table(64 << 20);
}

void Contestant::start_game() {
  searcher_.clear();
  spent_ = {};
}

// No manager waits for the move, so nothing is kept in reserve and no game is lost on time.
Report Contestant::think(const Game& game) {
  Limits limits;
  if (const Milliseconds clock(allowance_.game_milliseconds); clock.count() > 0) {
    const auto left = std::max(clock - std::chrono::round<Milliseconds>(spent_), Milliseconds(0));
    limits.time = share_of_clock(left, {}, static_cast<int>(game.moves().size()), margins_);
  } else if (const Milliseconds time(allowance_.milliseconds); time.count() > 0) {
    limits.time = TimeBudget{time, time};
  } else {
    limits.max_nodes = allowance_.nodes;
  }
  Report report = searcher_.search(situation_of(game), limits, std::atomic<bool>());
  spent_ += Clock::now() - limits.start;
  return report;
}

Starter::Starter(const OpeningRecipe& recipe, SharedNnue nnue, Leagues leagues, std::uint64_t seed)
    : generator_(recipe, std::move(nnue)), leagues_(std::move(leagues)), seed_(scramble(seed)) {}

// Changing the rule costs each search its workspace, so several games in a row are of one league.
Game Starter::start_of_game(std::int64_t number) {
  constexpr int kGamesInARow = 8;
  Game game = leagues_[number / kGamesInARow % leagues_.size()].new_game();
  Random random(seed_ + number);
  game.play_all(generator_.next(game, random).value_or(Opening()));
  return game;
}

// A proved win is played on up to a static one: those labels are cheap, and certain.
LabelledGame label_game(Game game, Contestant& player, double exploration, std::uint64_t seed) {
  LabelledGame record{game.rule(), game.board().width(), game.board().height(), std::nullopt, {}};
  for (const Cell cell : game.moves()) record.moves.emplace_back(id_of(cell));
  player.start_game();

  Random random(seed);
  DrawWatch draw_watch = kSelfPlayDraws;
  while (goes_on(game)) {
    const Report report = player.think(game);
    if (report.best.empty()) break;
    const Score score = report.best[0].score;
    const CellId best = id_of(report.best[0].moves[0]);
    const auto candidates = candidates_of(report, static_cast<int>(game.moves().size()));
    const bool explores = random.fraction() < exploration && !is_forced(score);
    const CellId played = explores ? tempting_move(report, random) : best;
    record.moves.push_back(report.depth == 0 ? LabelledMove(played)
                                             : LabelledMove(played, best, win_chance(score)));
    record.candidates.insert(record.candidates.end(), candidates.begin(), candidates.end());
    record.winner = proved_winner(game, score);
    if ((is_win(score) && report.depth == 0) || draw_watch.is_dead_draw(game, score)) break;
    game.play(cell_of(played));
  }
  return record;
}

int play_pair(const Game& start, Contestant& first, Contestant& second) {
  return half_points_of_black(start, {&first, &second}) + 2 -
         half_points_of_black(start, {&second, &first});
}

MarginsMatch::MarginsMatch(const SharedNnue& weights, const PlayPlan& plan)
    : starter_(kMatchStarts, weights, plan.leagues, plan.seed),
      first_(weights, plan.leagues, plan.allowance),
      second_(weights, plan.leagues, plan.allowance) {}

int MarginsMatch::play(std::int64_t pair, const std::array<Margins, 2>& sides) {
  first_.set_margins(sides[0]);
  second_.set_margins(sides[1]);
  return play_pair(starter_.start_of_game(pair), first_, second_);
}

}  // namespace fivefold
