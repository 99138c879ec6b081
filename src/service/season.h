// What the reviews of many games add up to.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "service/job.h"

namespace fivefold {

constexpr std::size_t kMostSeasonGames = 10'000;

class Season {
 public:
  // With an empty name, both sides of every game count.
  explicit Season(std::string player) : player_(std::move(player)) {}

  // An answer of the call `review`. Throws InputError.
  void add(const Json& review);

  // The row of `per_game` for the latest review.
  const Json& last_game() const { return games_.items().back(); }

  Json to_json() const;

 private:
  struct Losses {
    void add(const Json& move);
    Json& add_keys(Json& json) const;

    std::int64_t moves = 0;
    double chance = 0;
    std::array<std::int64_t, 3> flaws{};  // mistakes, blunders and missed wins
  };
  // From the side of one colour.
  struct Record {
    void add(const Json& winner, Colour colour, const std::vector<const Json*>& moves);
    Json& add_keys(Json& json) const;

    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t defeats = 0;
    Losses losses;
  };
  struct Moment {
    double lost;
    Json json;
  };
  using Opening = std::tuple<std::string, std::string, Colour>;  // the kind of game, and its name

  void add_moves(const Json& review, std::vector<const Json*> moves);
  Json openings_to_json() const;
  Json themes_to_json() const;
  Json stages_to_json() const;

  std::string player_;
  Json games_ = Json::array();
  Losses losses_;
  std::array<Record, 2> colours_{};
  std::map<Opening, Record> openings_;
  std::map<std::int64_t, Losses> stages_;  // by their first move
  std::map<std::string, std::int64_t> themes_;
  std::vector<Moment> worst_;
};

Json call_season(const Job& job);

}  // namespace fivefold
