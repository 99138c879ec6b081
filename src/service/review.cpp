#include "service/review.h"

#include <algorithm>
#include <array>

#include "analysis/explain.h"
#include "analysis/play_out.h"
#include "records/properties.h"
#include "service/description.h"
#include "service/explanation_text.h"
#include "service/position.h"
#include "service/score_text.h"
#include "service/study.h"
#include "support/text.h"

namespace fivefold {
namespace {

// Indexed by Flaw.
constexpr std::array<std::string_view, 4> kFlawKeys = {"", "mistake", "blunder", "missed-win"};

Json move_to_json(const LoadedGame& loaded, const ReviewedMove& move, std::size_t index) {
  const Notation notation = loaded.notation;
  Json best = Json::object().set("move", notation.name(move.best.moves[0]));
  add_score(best, move.best.score).set("line", moves_to_json(move.best.moves, notation));
  Json json = Json::object()
                  .set("number", index + 1)
                  .set("colour", colour_name(loaded.game.start().mover(index)))
                  .set("move", notation.name(move.cell));
  const std::string_view flaw = kFlawKeys[static_cast<std::size_t>(move.flaw)];
  add_score(json, move.score)
      .set("best", std::move(best))
      .set("flaw", flaw.empty() ? Json() : Json(flaw))
      .set("comment", describe_flaw(move, notation));
  return add_explanation(json, move, notation);
}

}  // namespace

void check_review(const LoadedGame& loaded, const ReviewRequest& request) {
  const std::size_t count = loaded.game.moves().size();
  if (request.from > std::max<std::size_t>(count, 1)) {
    throw KeyError("from", std::to_string(request.from) + " is beyond the game's " +
                               std::to_string(count) + " moves");
  }
  if (!request.effort.has_limit()) {
    throw KeyError("time_ms", "a review needs a limit of time, depth or nodes");
  }
}

std::vector<ReviewedMove> run_review(const LoadedGame& loaded, const ReviewRequest& request,
                                     Workbench& workbench,
                                     const std::function<void(std::size_t)>& progress) {
  check_review(loaded, request);
  const auto go_on = [&](std::size_t done) {
    if (*request.effort.stop) throw Stopped();
    progress(done);
  };
  std::vector<ReviewedMove> moves =
      review_game(loaded.game, workbench.analyst(), request.effort, go_on, request.from - 1);
  if (request.player) judge_only(*request.player, loaded.game, moves);
  play_out_missed_wins(loaded.game, workbench.analyst(), request.effort, moves);
  explain_flaws(loaded.game, workbench.analyst(), workbench.solver(), request.effort, moves);
  if (*request.effort.stop) throw Stopped();
  return moves;
}

std::size_t first_judged(const std::vector<ReviewedMove>& moves) {
  return std::find_if(moves.begin(), moves.end(),
                      [](const ReviewedMove& move) { return move.judged; }) -
         moves.begin();
}

std::string describe_flaw(const ReviewedMove& move, Notation notation) {
  if (move.flaw == Flaw::none) return "";
  const std::string better = notation.name(move.best.moves[0]);
  if (move.flaw == Flaw::missed_win) {
    return "missed win: " + better + " forces five by ply " +
           std::to_string(plies_to_five(move.best.score));
  }
  return std::string(kFlawKeys[static_cast<std::size_t>(move.flaw)]) + ": " + better + " keeps " +
         format_chance(move.best.score) + ", this " + format_chance(move.score);
}

std::string describe_ending(const LoadedGame& loaded) {
  Game game = loaded.game;
  game.declare(loaded.recorded);
  const std::string moves = counted(game.moves().size(), "move");
  const std::string wins = game.winner() ? side_name(*game.winner()) + " wins" : "drawn";
  switch (game.result().ending) {
    case Ending::five: return wins + " with move " + std::to_string(game.moves().size());
    case Ending::full_board: return "drawn on a full board";
    case Ending::foul:
      return "Black loses by the forbidden move " + loaded.notation.name(game.moves().back());
    case Ending::stuck: return "Black loses with only forbidden cells left";
    case Ending::resignation: return wins + " by resignation after " + moves;
    case Ending::time: return wins + " on time after " + moves;
    case Ending::forfeit: return wins + " by forfeit after " + moves;
    case Ending::decision: return wins + " with no five in " + moves;
    case Ending::none: break;
  }
  return "no five in " + moves;
}

Json review_to_json(const LoadedGame& loaded, const std::vector<ReviewedMove>& moves) {
  Json review = Json::array();
  for (std::size_t i = first_judged(moves); i < moves.size(); ++i) {
    if (moves[i].judged) review.push(move_to_json(loaded, moves[i], i));
  }
  const std::optional<std::size_t> missed = first_missed_win(moves);
  const Result result = loaded.game.is_over() ? loaded.game.result() : loaded.recorded;
  return game_to_json(loaded)
      .set("black", player_name(loaded.tree, Colour::black))
      .set("white", player_name(loaded.tree, Colour::white))
      .set("ending", describe_ending(loaded))
      .set("winner", winner_to_json(result))
      .set("from", first_judged(moves) + 1)
      .set("first_missed_win", missed ? Json(*missed + 1) : Json())
      .set("review", std::move(review));
}

Json call_review(const Job& job) {
  LoadedGame loaded = position_of(job.request);
  set_players(loaded.tree, text_or(job.request, "black"), text_or(job.request, "white"));
  loaded.recorded = given_result(job.request).value_or(Result());
  ReviewRequest request = {
      job.effort(), static_cast<std::size_t>(integer_or(job.request, "from", 1, 1, kMaxCells))};
  if (given(job.request, "player") != nullptr) {
    request.player = parsed(job.request, "player", parse_colour);
  }
  const auto progress = [&](std::size_t done) {
    if (job.progress) job.progress(done);
  };
  return review_to_json(loaded, run_review(loaded, request, job.workbench, progress));
}

}  // namespace fivefold
