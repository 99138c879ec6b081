#include "service/season.h"

#include <algorithm>
#include <cmath>

#include "game/symmetry.h"
#include "openings/named.h"
#include "records/properties.h"
#include "service/position.h"

namespace fivefold {
namespace {

constexpr std::int64_t kStageMoves = 10;
constexpr std::int64_t kLastStage = 4 * kStageMoves + 1;  // it has no end

double chance_lost(const Json& move) {
  return std::max(move.at("best").at("win_chance").number() - move.at("win_chance").number(), 0.0);
}

double to_four_decimals(double number) {
  return std::round(number * 10'000) / 10'000;
}

// Its name in renju, or else the least image of its first three moves.
std::string opening_label(const LoadedGame& loaded) {
  const Game& game = loaded.game;
  if (std::string title = opening_title(game); !title.empty()) return title;
  if (!game.start().is_blank()) return "set-up stones";
  std::vector<Cell> first;
  for (const Cell cell : game.moves()) {
    if (cell == kPass || first.size() == 3) break;
    first.push_back(cell);
  }
  std::vector<Cell> least = first;
  for (const Symmetry symmetry : symmetries_of_grid(game.board())) {
    least = std::min(least, symmetry.image_of(first, game.board()));
  }
  return least.empty() ? "no moves" : loaded.notation.names(least, " ");
}

std::vector<const Json*> moves_of_colour(const Json& review, Colour colour) {
  std::vector<const Json*> moves;
  for (const Json& move : review.at("review").items()) {
    if (move.at("colour").text() == colour_name(colour)) moves.push_back(&move);
  }
  return moves;
}

// The most first, and otherwise as they were.
Json sorted_by(const char* key, std::vector<Json> rows) {
  std::stable_sort(rows.begin(), rows.end(), [&](const Json& a, const Json& b) {
    return a.at(key).number() > b.at(key).number();
  });
  return Json::array_of(rows);
}

}  // namespace

void Season::Losses::add(const Json& move) {
  ++moves;
  chance += chance_lost(move);
  if (move.at("flaw").is_null()) return;
  const std::string& flaw = move.at("flaw").text();
  ++flaws[flaw == "mistake" ? 0 : flaw == "blunder" ? 1 : 2];
}

Json& Season::Losses::add_keys(Json& json) const {
  const double mean = chance / static_cast<double>(std::max<std::int64_t>(moves, 1));
  return json.set("moves", moves)
      .set("chance_lost_per_move", moves == 0 ? Json() : to_four_decimals(mean))
      .set("mistakes", flaws[0])
      .set("blunders", flaws[1])
      .set("missed_wins", flaws[2]);
}

void Season::Record::add(const Json& winner, Colour colour, const std::vector<const Json*>& moves) {
  ++games;
  for (const Json* const move : moves) losses.add(*move);
  if (winner.is_null()) return;
  ++(winner.text() == "draw" ? draws : parse_colour(winner.text()) == colour ? wins : defeats);
}

Json& Season::Record::add_keys(Json& json) const {
  json.set("games", games).set("wins", wins).set("draws", draws).set("losses", defeats);
  return losses.add_keys(json);
}

void Season::add(const Json& review) {
  const LoadedGame loaded = position_of(review);
  const std::string kind = kind_of(loaded.game.rule(), loaded.game.board()).description();
  const std::string opening = opening_label(loaded);
  const Json& winner = review.at("winner");
  std::vector<const Json*> judged;
  std::vector<Colour> sides;
  for (const Colour colour : kColours) {
    if (!player_.empty() && !is_same_player(review.at(colour_name(colour)).text(), player_))
      continue;
    sides.push_back(colour);
    if (games_.items().empty() && !player_.empty()) player_ = review.at(colour_name(colour)).text();
    const std::vector<const Json*> moves = moves_of_colour(review, colour);
    colours_[index_of(colour)].add(winner, colour, moves);
    openings_[{kind, opening, colour}].add(winner, colour, moves);
    judged.insert(judged.end(), moves.begin(), moves.end());
  }
  if (sides.empty()) throw InputError("a game has no player of that name");

  Json row = Json::object().set("game", games_.items().size() + 1);
  for (const char* const key : {"black", "white", "winner", "ending"}) row.set(key, review.at(key));
  row.set("colour", sides.size() == 1 ? Json(colour_name(sides[0])) : Json());
  Losses losses;
  for (const Json* const move : judged) losses.add(*move);
  games_.push(losses.add_keys(row.set("opening", opening)));
  add_moves(review, std::move(judged));
}

void Season::add_moves(const Json& review, std::vector<const Json*> moves) {
  constexpr std::size_t kMostMoments = 12;
  constexpr std::size_t kMostOfOneGame = 2;  // two players often miss one threat again and again
  for (const Json* const move : moves) {
    losses_.add(*move);
    const std::int64_t number = move->at("number").integer(1, INT32_MAX);
    stages_[std::min(number - (number - 1) % kStageMoves, kLastStage)].add(*move);
    if (!move->at("theme").is_null()) ++themes_[move->at("theme").text()];
  }
  std::erase_if(moves, [](const Json* move) { return move->at("flaw").is_null(); });
  std::stable_sort(moves.begin(), moves.end(),
                   [](const Json* a, const Json* b) { return chance_lost(*a) > chance_lost(*b); });
  moves.resize(std::min(moves.size(), kMostOfOneGame));
  for (const Json* const move : moves) {
    Json json = *move;
    json.set("game", games_.items().size())
        .set("chance_lost", to_four_decimals(chance_lost(*move)));
    Json position = Json::object();
    for (const char* const key : {"rule", "width", "height", "rows", "set_up", "moves"}) {
      position.set(key, review.at(key));
    }
    worst_.push_back({chance_lost(*move), json.set("played", std::move(position))});
  }
  std::stable_sort(worst_.begin(), worst_.end(),
                   [](const Moment& a, const Moment& b) { return a.lost > b.lost; });
  worst_.resize(std::min(worst_.size(), kMostMoments));
}

Json Season::openings_to_json() const {
  std::vector<Json> rows;
  for (const auto& [opening, record] : openings_) {
    const auto& [kind, name, colour] = opening;
    Json row = Json::object().set("kind", kind).set("opening", name);
    rows.push_back(record.add_keys(row.set("colour", colour_name(colour))));
  }
  return sorted_by("games", std::move(rows));
}

Json Season::themes_to_json() const {
  std::vector<Json> rows;
  rows.reserve(themes_.size());
  for (const auto& [theme, count] : themes_) {
    rows.push_back(Json::object().set("theme", theme).set("count", count));
  }
  return sorted_by("count", std::move(rows));
}

Json Season::stages_to_json() const {
  Json rows = Json::array();
  for (const auto& [first, losses] : stages_) {
    Json row = Json::object().set("from", first);
    row.set("to", first == kLastStage ? Json() : first + kStageMoves - 1);
    rows.push(losses.add_keys(row));
  }
  return rows;
}

Json Season::to_json() const {
  Json json = Json::object().set("player", player_.empty() ? Json() : player_);
  losses_.add_keys(json.set("games", games_.items().size()));
  for (const Colour colour : kColours) {
    Json record = Json::object();
    json.set(colour_name(colour), colours_[index_of(colour)].add_keys(record));
  }
  Json worst = Json::array();
  for (const Moment& moment : worst_) worst.push(moment.json);
  return json.set("openings", openings_to_json())
      .set("stages", stages_to_json())
      .set("themes", themes_to_json())
      .set("worst", std::move(worst))
      .set("per_game", games_);
}

Json call_season(const Job& job) {
  Season season(text_or(job.request, "player"));
  const Json& reviews = required(job.request, "reviews");
  about_key("reviews", [&] {
    for (const Json& review : reviews.items()) season.add(review);
  });
  return season.to_json();
}

}  // namespace fivefold
