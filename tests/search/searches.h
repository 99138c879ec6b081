// Short searches of a game, and what they say of each move.
#pragma once

#include <map>

#include "game/symmetry.h"
#include "helpers/boards.h"
#include "search/searcher.h"

namespace fivefold {

inline Report analysis_of(const Game& game, Limits limits) {
  limits.analyse = true;
  Searcher searcher(built_in_nnue());
  searcher.resize_table(std::size_t{1} << 20);
  return searcher.search(situation_of(game), limits, std::atomic<bool>());
}

inline Limits lines_within(int line_count, std::uint64_t nodes) {
  Limits limits;
  limits.line_count = line_count;
  limits.max_nodes = nodes;
  return limits;
}

inline Limits only_move(const Game& game, Cell move, std::uint64_t nodes) {
  Limits limits = lines_within(1, nodes);
  limits.barred = game.board().cells_with(Stone::none);
  std::erase(limits.barred, move);
  return limits;
}

inline std::map<Cell, Score> scores_by_move(const Report& report) {
  std::map<Cell, Score> scores;
  for (const Variation& line : report.best) scores[line.moves[0]] = line.score;
  return scores;
}

inline Game played_game(Rule rule, int width, int height, std::string_view moves,
                        Symmetry symmetry = {}) {
  Game game(rule, width, height);
  game.play_all(symmetry.image_of(parse_moves(moves), game.board()));
  return game;
}

inline std::vector<Cell> legal_cells(const Game& game) {
  std::vector<Cell> cells = game.board().cells_with(Stone::none);
  std::erase_if(cells, [&](Cell cell) { return game.judge(cell) == Verdict::forbidden; });
  return cells;
}

inline Game game_after(Game game, Cell move) {
  game.play(move);
  return game;
}

}  // namespace fivefold
