#include "service/explore.h"

#include "book/format.h"
#include "book/lines.h"
#include "records/game_file.h"
#include "service/description.h"
#include "service/files.h"
#include "service/position.h"
#include "service/study.h"

namespace fivefold {
namespace {

// Each takes 16 bytes, and its move 8.
constexpr std::size_t kMostExploredMoves = 4'000'000;

struct GameOfKind {
  GameKind kind;
  PlayedGame game;
};

GameOfKind listed_game(const Json& item, const Json& request) {
  Game game = listed_position_of(item, request).game;
  if (const std::optional<Result> result = given_result(item)) game.declare(*result);
  return {kind_of(game.rule(), game.board()),
          played_game(game, text_or(item, "black"), text_or(item, "white"))};
}

void add_games_of_file(const Json& request, std::vector<GameOfKind>& games, Warnings& warnings) {
  read_served_file(request, file_bytes_of(request),
                   [&](std::string bytes, const PositionRequest& wanted) {
                     if (is_book(bytes)) {
                       BookGames book = games_of_book(bytes);
                       for (PlayedGame& game : book.games)
                         games.push_back({book.kind, std::move(game)});
                       return;
                     }
                     for_each_game(std::move(bytes), wanted, [&](ReadGame&& read) {
                       const GameKind kind = {choose_rule(read, wanted).rule, read.tree.width(),
                                              read.tree.height()};
                       for (const std::string& text : read.warnings) add_warning(warnings, text);
                       std::optional<PlayedGame> game = played_game(read, kind.rule, warnings);
                       if (game) games.push_back({kind, std::move(*game)});
                     });
                   });
}

std::vector<GameOfKind> games_of_request(const Json& request, Warnings& warnings) {
  std::vector<GameOfKind> games;
  if (const Json* const list = given(request, "games")) {
    about_key("games", [&] {
      for (const Json& item : list->items()) games.push_back(listed_game(item, request));
    });
  }
  if (given(request, "text") != nullptr || given(request, "base64") != nullptr) {
    add_games_of_file(request, games, warnings);
  }
  return games;
}

GameBatch& batch_for(ExploredGames& explored, const GameKind& kind) {
  return explored.try_emplace(kind.description(), kind).first->second;
}

// All of the request's games are added, or none. Returns how many were new.
std::size_t add_explored_games(const Json& request, ExploredGames& explored, Warnings& warnings) {
  std::vector<GameOfKind> games = games_of_request(request, warnings);
  const bool clears = is_set(request, "clear");
  std::size_t moves = 0;
  for (const auto& [name, batch] : explored) moves += clears ? 0 : batch.visit_count();
  for (const GameOfKind& item : games) moves += item.game.moves.size();
  if (!games.empty() && moves > kMostExploredMoves) {
    throw InputError("the explorer holds at most " + std::to_string(kMostExploredMoves) +
                     " moves; a book holds more");
  }
  if (clears) explored.clear();
  std::size_t added = 0;
  for (GameOfKind& item : games) {
    added += batch_for(explored, item.kind).add(std::move(item.game)) ? 1 : 0;
  }
  return added;
}

}  // namespace

Json& add_tally(Json& json, const Tally& tally) {
  return json.set("games", tally.games)
      .set("black_wins", tally.black_wins)
      .set("draws", tally.draws)
      .set("white_wins", tally.white_wins);
}

Json call_explore(const Job& job) {
  LoadedGame loaded = position_of(job.request);
  const bool is_distinct = is_set(job.request, "distinct");
  ExploredGames& explored = job.workbench.explored();
  const std::size_t added = add_explored_games(job.request, explored, loaded.warnings);

  GameBatch& batch = batch_for(explored, kind_of(loaded.game.rule(), loaded.game.board()));
  const BookPosition position(situation_of(loaded.game));
  const BookEntry entry = batch.entry_at(position.key());
  std::vector<KnownMove> moves = played_moves(position, entry);
  if (is_distinct) drop_twins(position, moves);
  Json lines = Json::array();
  for (const KnownMove& move : moves) {
    lines.push(add_tally(Json::object().set("move", loaded.notation.name(move.cell)), move.played));
  }
  Json json = game_to_json(loaded);
  json.set("to_move", colour_name(loaded.game.to_move()));
  json.set("total_games", batch.games()).set("added_games", added).set("lines", std::move(lines));
  // Not `games`, which a request that gives this answer back as its position would take for a list.
  Json reached = Json::object();
  return json.set("reached", add_tally(reached, entry.games()));
}

}  // namespace fivefold
