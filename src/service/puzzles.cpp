#include "service/puzzles.h"

#include "embedded/puzzles_freestyle.h"
#include "embedded/puzzles_renju.h"
#include "embedded/puzzles_standard.h"
#include "records/line.h"
#include "records/properties.h"
#include "records/sgf.h"
#include "service/description.h"
#include "service/position.h"
#include "service/win_text.h"
#include "support/text.h"

namespace fivefold {
namespace {

// As `fivefold puzzles --json` wrote them.
std::string_view stored_puzzles(GameKind kind) {
  if (kind == GameKind{Rule::freestyle}) return embedded::puzzles_freestyle();
  if (kind == GameKind{Rule::standard}) return embedded::puzzles_standard();
  if (kind == GameKind{Rule::renju}) return embedded::puzzles_renju();
  throw InputError("the built-in puzzles are for freestyle, standard and renju on 15x15, not " +
                   kind.description());
}

Puzzle stored_puzzle(const Json& json) {
  Game game = position_of(json).game;
  ProvedWin win{parse_win_kind(json.at("by").text()), {}, {}};
  for (const Json& move : json.at("solution").items()) {
    win.line.push_back(parse_moves(move.text()).at(0));
  }
  win.decider = find_decider(game, win.line);
  return {std::move(game), std::move(win), static_cast<int>(json.at("grade").integer())};
}

Json puzzle_to_json(const Puzzle& puzzle, RowOrigin rows) {
  const Notation notation = {rows, puzzle.game.board().height()};
  return game_to_json({puzzle.game, notation})
      .set("to_move", colour_name(puzzle.game.to_move()))
      .set("solution", moves_to_json(puzzle.win.line, notation))
      .set("by", kind_name(puzzle.win.kind))
      .set("plies", puzzle.win.line.size())
      .set("theme", theme_of(puzzle.win))
      .set("grade", puzzle.grade);
}

std::string puzzle_to_sgf(const Puzzle& puzzle) {
  const Game& game = puzzle.game;
  const Board& board = game.board();
  GameTree tree = tree_of(
      Game(game.rule(), board.width(), board.height(),
           {board.cells_with(Stone::black), board.cells_with(Stone::white), game.to_move()}));
  add_comment(tree, kRoot, describe_puzzle(puzzle));
  add_moves(tree, kRoot, game.to_move(), puzzle.win.line);
  return format_sgf(tree);
}

}  // namespace

PuzzleBatch::PuzzleBatch(const SharedNnue& nnue, std::size_t count, std::uint64_t seed,
                         const std::atomic<bool>& stop, std::function<void(std::size_t)> progress)
    : count_(count), stop_(stop), progress_(std::move(progress)), setter_(nnue, seed, stop) {}

void PuzzleBatch::add(Puzzle puzzle) {
  if (is_full()) return;
  puzzles_.push_back(std::move(puzzle));
  progress_(puzzles_.size());
}

void PuzzleBatch::add_from(const Game& game, std::optional<Colour> pupil) {
  if (is_full()) return;
  for (Puzzle& puzzle : setter_.from_game(game, pupil)) add(std::move(puzzle));
  if (stop_) throw Stopped();
}

void PuzzleBatch::add_from_self_play(GameKind kind) {
  constexpr int kMostBarrenGames = 100;
  for (int barren = 0; barren < kMostBarrenGames && !is_full();) {
    std::optional<Puzzle> puzzle = setter_.from_self_play(kind.new_game());
    if (stop_) throw Stopped();
    barren = puzzle ? 0 : barren + 1;
    if (puzzle) add(std::move(*puzzle));
  }
}

void PuzzleBatch::add_built_in(GameKind kind) {
  const Json stored = Json::parse(stored_puzzles(kind));
  for (const Json& json : stored.at("puzzles").items()) add(stored_puzzle(json));
}

Json PuzzleBatch::to_json(RowOrigin rows) const {
  Json list = Json::array();
  for (const Puzzle& puzzle : puzzles_) list.push(puzzle_to_json(puzzle, rows));
  return Json::object().set("format", 1).set("puzzles", std::move(list));
}

std::string PuzzleBatch::to_sgf() const {
  std::string text;
  for (const Puzzle& puzzle : puzzles_) text += puzzle_to_sgf(puzzle);
  return text;
}

std::string describe_puzzle(const Puzzle& puzzle) {
  return side_name(puzzle.game.to_move()) + " to play and win " + by_kind(puzzle.win.kind) +
         " in " + counted((puzzle.win.line.size() + 1) / 2, "move", "moves") + ". Grade " +
         std::to_string(puzzle.grade) + " of " + std::to_string(kHardestGrade) + ", " +
         theme_of(puzzle.win) + ".";
}

Json call_puzzles(const Job& job) {
  const Json& request = job.request;
  const PositionRequest usual = usual_game_of(request);
  const Json* const games = given(request, "games");
  const bool is_built_in = is_set(request, "built_in");
  if (games != nullptr && is_built_in) throw KeyError("games", "give it or built_in, not both");
  const std::int64_t usual_count =
      games != nullptr || is_built_in ? kMostPuzzles : kUsualSelfPlayPuzzles;
  PuzzleBatch batch(job.workbench.nnue(),
                    integer_or(request, "count", usual_count, 1, kMostPuzzles),
                    integer_or(request, "seed", 1, 0, INT32_MAX), job.stop, [&](std::size_t count) {
                      if (job.progress) job.progress(count);
                    });
  if (is_built_in) {
    about_key("built_in", [&] { batch.add_built_in(usual.usual); });
  } else if (games == nullptr) {
    batch.add_from_self_play(usual.usual);
  } else {
    about_key("games", [&] {
      for (const Json& game : games->items()) {
        std::optional<Colour> pupil;
        if (given(game, "pupil") != nullptr) pupil = parsed(game, "pupil", parse_colour);
        batch.add_from(listed_position_of(game, request).game, pupil);
      }
    });
  }
  return batch.to_json(usual.rows);
}

}  // namespace fivefold
