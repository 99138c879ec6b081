#include "tools/train/self_play.h"

#include <utility>

#include "game/game_kind.h"
#include "lines/position.h"

namespace fivefold {
namespace {

// The kinds of game to learn from, each as often as it is listed: Gomocup's leagues.
constexpr std::array<GameKind, 10> kTrainingKinds = {{
    {Rule::freestyle, 15, 15},
    {Rule::freestyle, 20, 20},
    {Rule::standard, 15, 15},
    {Rule::renju, 15, 15},
    {Rule::caro, 15, 15},
    {Rule::freestyle, 15, 15},
    {Rule::freestyle, 20, 20},
    {Rule::standard, 15, 15},
    {Rule::renju, 15, 15},
    {Rule::caro_overline, 15, 15},
}};

constexpr OpeningRecipe kStartRecipe = {
    .fewest_stones = 2, .most_stones = 10, .nodes = 2000, .margin = 0.2};

constexpr int kExploredLines = 4;

// Long runs of level scores late in a game teach nothing and cost most of its time.
class DrawWatch {
 public:
  bool is_dead_draw(const Game& game, Score score) {
    level_moves_ = std::abs(score) < 15 ? level_moves_ + 1 : 0;
    return game.moves().size() >= 80 && level_moves_ >= 12;
  }

 private:
  int level_moves_ = 0;
};

}  // namespace

Contestant::Contestant(SharedNnue nnue, std::uint64_t nodes)
    : searcher_(std::move(nnue)), nodes_(nodes) {
  searcher_.resize_table(std::min<std::uint64_t>(nodes * 256, 64 << 20));
}

Report Contestant::think(const Game& game, int line_count) {
  Limits limits;
  limits.max_nodes = nodes_;
  limits.line_count = line_count;
  return searcher_.search(situation_of(game), limits, std::atomic<bool>());
}

Starter::Starter(SharedNnue nnue, std::uint64_t seed)
    : generator_(kStartRecipe, std::move(nnue)), seed_(scramble(seed)) {}

// Changing the rule means building its tables, so several games in a row are of one kind.
Game Starter::start_of_game(std::int64_t number) {
  constexpr int kGamesInARow = 8;
  Game game = kTrainingKinds[number / kGamesInARow % kTrainingKinds.size()].new_game();
  Random random(seed_ + number);
  game.play_all(generator_.next(game, random).value_or(Opening()));
  return game;
}

LabelledGame play_out(Game game, const std::array<Contestant*, 2>& players, double exploration,
                      std::uint64_t seed) {
  LabelledGame record{game.rule(), game.board().width(), game.board().height(), std::nullopt, {}};
  for (const Cell cell : game.moves()) record.moves.emplace_back(id_of(cell));
  for (Contestant* const player : players) player->start_game();

  Random random(seed);
  DrawWatch draw_watch;
  while (game.moves().size() < kMaxPlies) {
    const int line_count = random.fraction() < exploration ? kExploredLines : 1;
    const Report report = players[index_of(game.to_move())]->think(game, line_count);
    if (report.best.empty()) break;
    const Variation& best = report.best[0];
    const Cell played = report.best[random.below(static_cast<int>(report.best.size()))].moves[0];
    record.moves.push_back(report.depth == 0 ? LabelledMove(id_of(played))
                                             : LabelledMove(id_of(played), id_of(best.moves[0]),
                                                            win_chance(best.score)));
    if (is_forced(best.score))
      record.winner = is_win(best.score) ? game.to_move() : other(game.to_move());
    if (record.winner || draw_watch.is_dead_draw(game, best.score)) break;
    game.play(played);
  }
  return record;
}

}  // namespace fivefold
